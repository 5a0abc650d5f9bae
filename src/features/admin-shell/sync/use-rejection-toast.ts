import { useEffect, useRef } from 'react';
import { useRejectedActions } from '@/store/edits/use-actions';
import { useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { messages } from './messages';

/** A save is confirmed before the server has seen it, so a later refusal has to be announced. */
export function useRejectionToast(): void {
  const { rejected: toast, lostToOwner } = useMessages(messages);
  const rejected = useRejectedActions();
  const known = useRef<Set<string>>(undefined);
  useEffect(() => {
    if (!rejected) return;
    const fresh = rejected.filter(({ id }) => known.current?.has(id) === false);
    known.current = new Set(rejected.map(({ id }) => id));
    if (fresh.length === 0) return;
    console.warn(
      toast.title,
      fresh.map(({ target, reason }) => ({ target, reason })),
    );
    const [taken] = fresh.flatMap((action) =>
      action.kind === 'notice' && action.reason === 'removed' ? lostToOwner(action.owner) : [],
    );
    notify({ ...toast, ...(taken && { description: taken }), tone: 'danger' });
  }, [rejected, toast, lostToOwner]);
}
