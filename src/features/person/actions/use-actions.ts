import { leadsOf } from '@/domain/people/person';
import { type Gesture, setTrashed } from '@/domain/pipeline/gestures';
import type { Worked } from '@/domain/pipeline/work';
import { erasePeople } from '@/store/lead-removal';
import { act, type Seen } from '@/store/leads/act';
import { resendLeads } from '@/store/outbox/resend';
import { useWebhooksOf } from '@/store/outbox/use-webhooks';
import { confirm } from '@/ui/confirm';
import { useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { useAttempt } from '@/ui/use-attempt';
import { actionMessages } from './messages';

/** Each resolves to whether it was stored: false when its author backed out or the store failed. */
export interface Actions {
  run: (gesture: Gesture) => Promise<boolean>;
  trash: () => Promise<boolean>;
  /** `erase` is for someone who asked, and `clear` for the trash. */
  erase: (command: 'erase' | 'clear') => Promise<boolean>;
  resend: () => Promise<unknown>;
}

/** What can be done to one person or to a selection. A change to several is announced. */
export function useActions(people: readonly Seen[]): Actions {
  const t = useMessages(actionMessages);
  const attempt = useAttempt();
  const webhooksOf = useWebhooksOf();

  const run: Actions['run'] = (gesture) =>
    attempt(
      () => act(people, gesture),
      people.length > 1 ? { title: t.changed(people.length) } : undefined,
    );

  return {
    run,
    trash: () =>
      attempt(() => act(people, setTrashed(true)), {
        title: t.trashed(people.length),
        description: t.trashedWhy,
      }),
    async erase(command) {
      const sure = await confirm({
        title: t.eraseTitle(people.length),
        description: command === 'erase' ? `${t.eraseWhy} ${t.eraseBars}` : t.eraseWhy,
        confirmLabel: t.erase,
        destructive: true,
      });
      const done = { title: t.erased, description: t.erasedWhy };
      return sure && attempt(() => erasePeople(people, command), done);
    },
    resend: () =>
      attempt(async () => {
        const ids = people.flatMap(leadsOf<Worked>).map(({ id }) => id);
        const queued = await resendLeads(ids, webhooksOf);
        const skipped = ids.length - queued;
        notify(
          queued > 0
            ? { title: t.resent(queued), description: skipped ? t.skipped(skipped) : undefined }
            : { tone: 'danger', title: t.noWebhook, description: t.noWebhookWhy },
        );
      }),
  };
}
