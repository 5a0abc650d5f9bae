import { signsTooEarly, stageChange } from '@/domain/pipeline/stage-rules';
import type { Stage, Work, Worked } from '@/domain/pipeline/work';
import { eraseLeads } from '@/store/lead-removal';
import { changeLeads } from '@/store/leads/leads';
import { resendLeads } from '@/store/outbox/resend';
import { useWebhooksOf } from '@/store/outbox/use-webhooks';
import { useToday } from '@/store/use-today';
import { ask } from '@/ui/ask';
import { confirm } from '@/ui/confirm';
import { useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { useAttempt } from '@/ui/use-attempt';
import { actionMessages } from './messages';

/** Each resolves to whether it was stored: false when the person backed out or the store failed. */
export interface Actions {
  change: (change: Work | ((lead: Worked) => Work)) => Promise<boolean>;
  setStage: (stage: Stage) => Promise<boolean>;
  trash: () => Promise<boolean>;
  erase: () => Promise<boolean>;
  resend: () => Promise<unknown>;
}

/** What can be done to one lead or to a selection. A change to several is announced, unless `quiet`. */
export function useActions(leads: readonly Worked[], { quiet = false } = {}): Actions {
  const t = useMessages(actionMessages);
  const attempt = useAttempt();
  const today = useToday();
  const webhooksOf = useWebhooksOf();

  const change: Actions['change'] = (work) =>
    attempt(
      () => changeLeads(leads, work),
      leads.length > 1 && !quiet ? { title: t.changed(leads.length) } : undefined,
    );

  return {
    change,
    async setStage(stage) {
      let reason: string | undefined;
      if (stage === 'lost') {
        reason = await ask({
          title: t.lostTitle,
          label: t.lostLabel,
          suggestions: Object.values(t.lostReasons),
        });
        if (!reason) return false;
      }
      const early = stage === 'contract' ? leads.filter((lead) => signsTooEarly(lead, today)) : [];
      const warning = {
        title: t.earlyTitle,
        description: t.early(early.length),
        confirmLabel: t.earlyConfirm,
      };
      if (early.length > 0 && !(await confirm(warning))) return false;
      return change((lead) => stageChange(lead, stage, today, reason));
    },
    trash: () =>
      attempt(() => changeLeads(leads, { trashed: true }), {
        title: t.trashed(leads.length),
        description: t.trashedWhy,
      }),
    async erase() {
      const sure = await confirm({
        title: t.eraseTitle(leads.length),
        description: t.eraseWhy,
        confirmLabel: t.erase,
        destructive: true,
      });
      return (
        sure && attempt(() => eraseLeads(leads), { title: t.erased, description: t.erasedWhy })
      );
    },
    resend: () =>
      attempt(async () => {
        const ids = leads.map(({ id }) => id);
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
