import { contactForm } from '@/domain/content/contact-form';
import { events } from '@/domain/content/events';
import { signsTooEarly, stageChange } from '@/domain/leads/stage-rules';
import { webhooksOfLead } from '@/domain/leads/webhook';
import type { Stage, Work, Worked } from '@/domain/leads/work';
import { useDocument } from '@/store/documents/use-document';
import { eraseLeads } from '@/store/lead-removal';
import { changeLeads } from '@/store/leads/leads';
import { resendLeads } from '@/store/outbox/resend';
import { confirm } from '@/ui/confirm';
import { explainError } from '@/ui/explain-error';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { actionMessages } from './action-messages';
import { ask } from './ask';
import { useToday } from './use-now';

/** Each resolves to whether it was stored: false when the person backed out or the store failed. */
export interface Actions {
  change: (change: Work | ((lead: Worked) => Work)) => Promise<boolean>;
  setStage: (stage: Stage) => Promise<boolean>;
  trash: () => Promise<boolean>;
  erase: () => Promise<boolean>;
  resend: () => Promise<boolean>;
}

/** What can be done to one lead or to a selection. A change to several is announced, unless `quiet`. */
export function useActions(leads: readonly Worked[], { quiet = false } = {}): Actions {
  const t = useMessages(actionMessages);
  const language = useLanguage();
  const today = useToday();
  const { webhookUrl } = useDocument(contactForm);
  const fairs = useDocument(events).items;

  const failed = (error: unknown): false => {
    notify({ tone: 'danger', title: t.failed, description: explainError(error, language) });
    return false;
  };
  const announce = (write: Promise<void>, title?: string, description?: string): Promise<boolean> =>
    write.then(() => {
      if (title) notify({ title, description });
      return true;
    }, failed);
  const change: Actions['change'] = (work) =>
    announce(
      changeLeads(leads, work),
      leads.length > 1 && !quiet ? t.changed(leads.length) : undefined,
    );

  return {
    change,
    async setStage(stage) {
      let reason: string | undefined;
      if (stage === 'lost') {
        reason = await ask({ title: t.lostTitle, label: t.lostLabel, suggestions: t.lostReasons });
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
      announce(changeLeads(leads, { trashed: true }), t.trashed(leads.length), t.trashedWhy),
    async erase() {
      const sure = await confirm({
        title: t.eraseTitle(leads.length),
        description: t.eraseWhy,
        confirmLabel: t.erase,
        destructive: true,
      });
      return sure && announce(eraseLeads(leads), t.erased, t.erasedWhy);
    },
    resend() {
      const ids = leads.map(({ id }) => id);
      return resendLeads(ids, (lead) => webhooksOfLead(lead, webhookUrl, fairs)).then((queued) => {
        const skipped = ids.length - queued;
        notify(
          queued > 0
            ? { title: t.resent(queued), description: skipped ? t.skipped(skipped) : undefined }
            : { tone: 'danger', title: t.noWebhook, description: t.noWebhookWhy },
        );
        return queued > 0;
      }, failed);
    },
  };
}
