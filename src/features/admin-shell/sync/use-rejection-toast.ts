import { useEffect, useRef } from 'react';
import { useRejectedActions } from '@/store/edits/use-actions';
import { useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { messages } from './messages';

/** A save is confirmed before the server has seen it, so a later refusal has to be announced. */
export function useRejectionToast(): void {
  const { rejected: toast } = useMessages(messages);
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
    notify({ ...toast, tone: 'danger' });
  }, [rejected, toast]);
}
