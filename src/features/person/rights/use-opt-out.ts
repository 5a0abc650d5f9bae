import { create } from 'zustand';
import { liftOptOut, optOut } from '@/domain/pipeline/gestures';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import type { Worked } from '@/domain/pipeline/work';
import type { Action } from '@/domain/sync/action';
import { act, type Seen, undoGesture } from '@/store/leads/act';
import { useLabels } from '@/store/leads/use-labels';
import { serverNow } from '@/store/use-today';
import { confirm } from '@/ui/confirm';
import { useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { rightsMessages } from './messages';

/** The last opt-out that this tab recorded, which may have been a slip. */
const useRecorded = create<{ at?: string; done: Action[] }>(() => ({ done: [] }));

interface OptOut {
  record: () => Promise<unknown>;
  /** Only for one that was just recorded here. */
  undo: (() => Promise<unknown>) | undefined;
  /** Asks first whether the person wants it. */
  lift: () => Promise<unknown>;
}

export function useOptOut(person: Seen): OptOut {
  const t = useMessages(rightsMessages);
  const attempt = useAttempt();
  const recorded = useRecorded();
  const isJustRecorded = isOptedOut(person) && recorded.at === person.work.optedOutAt;
  return {
    record: () =>
      attempt(
        async () => {
          const at = new Date(serverNow()).toISOString();
          useRecorded.setState({ at, done: await act([person], optOut(at)) });
        },
        { title: t.recorded },
      ),
    undo: isJustRecorded ? () => attempt(() => undoGesture(recorded.done)) : undefined,
    async lift() {
      const sure = await confirm({
        title: t.liftTitle,
        description: t.liftWhy,
        confirmLabel: t.liftNow,
      });
      return sure && attempt(() => act([person], liftOptOut));
    },
  };
}

/** Gives a function to await before reaching a person. If they have opted out, it warns, and says whether to go on. */
export function useMayContact(person: Pick<Worked, 'work'>): () => Promise<boolean> {
  const t = useMessages(rightsMessages);
  const labels = useLabels();
  return async () =>
    !isOptedOut(person) ||
    confirm({
      title: t.warning,
      description: t.warningWhy(labels.value('optedOutAt', person.work.optedOutAt)),
      confirmLabel: t.goOn,
      destructive: true,
    });
}
