import { evidenceLost } from '@/domain/people/evidence';
import type { Gesture } from '@/domain/pipeline/gestures';
import { setTrashed } from '@/domain/pipeline/record-gestures';
import { erasePeople } from '@/store/lead-removal';
import { act, type Seen } from '@/store/leads/act';
import { confirm } from '@/ui/confirm';
import { useLanguage, useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { actionMessages } from './messages';

/** Each resolves to whether it was stored: false when its author backed out or the store failed. */
export interface Actions {
  run: (gesture: Gesture) => Promise<boolean>;
  trash: () => Promise<boolean>;
  /** `erase` is for someone who asked, and `clear` for the trash. */
  erase: (command: 'erase' | 'clear') => Promise<boolean>;
}

/** What can be done to one person or to a selection. A change to several is announced. */
export function useActions(people: readonly Seen[]): Actions {
  const t = useMessages(actionMessages);
  const language = useLanguage();
  const attempt = useAttempt();

  const run: Actions['run'] = (gesture) =>
    attempt(
      () => act(people, gesture),
      people.length > 1 ? { title: t.changed(people.length) } : undefined,
    );

  return {
    run,
    async trash() {
      const warnings = evidenceLost(people, language);
      const question = { title: t.trashTitle(people.length), description: t.trashWhy, warnings };
      const sure =
        warnings.length === 0 ||
        (await confirm({ ...question, confirmLabel: t.trash, destructive: true }));
      const done = { title: t.trashed(people.length), description: t.trashedWhy };
      return sure && attempt(() => act(people, setTrashed(true)), done);
    },
    async erase(command) {
      const sure = await confirm({
        title: t.eraseTitle(people.length),
        description: command === 'erase' ? `${t.eraseWhy} ${t.eraseBars}` : t.eraseWhy,
        warnings: evidenceLost(people, language),
        confirmLabel: t.erase,
        destructive: true,
      });
      const done = { title: t.erased, description: t.erasedWhy };
      return sure && attempt(() => erasePeople(people, command), done);
    },
  };
}
