import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { en, type Messages, pt } from '@/domain/language';
import { leadsOf } from '@/domain/people/person';
import type { LeadSummary, PersonSummary } from '@/domain/people/summary';
import { resendLeads } from '@/store/outbox/resend';
import { useWebhooksOf } from '@/store/outbox/use-webhooks';
import { useMessages } from '@/ui/language';
import { MenuItem } from '@/ui/menu';
import { notify } from '@/ui/toast';
import { useAttempt } from '@/ui/use-attempt';

const messages = {
  resend: { pt: 'Reenviar ao webhook', en: 'Resend to webhook' },
  resent: (count: number) => ({
    pt: `${pt(count, '# envio', '# envios')} na fila do webhook`,
    en: `${en(count, '# submission', '# submissions')} queued for the webhook`,
  }),
  skipped: (count: number) => ({
    pt: `${pt(count, '# envio é', '# envios são')} de um formulário sem webhook.`,
    en: `${en(count, '# submission is', '# submissions are')} from a form with no webhook.`,
  }),
} satisfies Messages;

/** Posts again to the devices' webhooks, and shows only if one would get a post. The server's are resent under Integrations. */
export function ResendItem({ people }: { people: readonly PersonSummary[] }): ReactNode {
  const t = useMessages(messages);
  const attempt = useAttempt();
  const webhooksOf = useWebhooksOf();
  const leads = people.flatMap(leadsOf<LeadSummary>);
  const hasWebhook = ({ id, booking, event }: LeadSummary): boolean =>
    webhooksOf({
      id,
      form_id: booking ? 'scheduling' : 'contact',
      captured_at: '',
      context: event.startsWith('/') ? { event: event.slice(1) } : { event_id: event || undefined },
    }).length > 0;
  if (!leads.some(hasWebhook)) return null;

  async function resend(): Promise<void> {
    const ids = leads.map(({ id }) => id);
    const queued = await resendLeads(ids, webhooksOf);
    const skipped = ids.length - queued;
    notify({ title: t.resent(queued), description: skipped ? t.skipped(skipped) : undefined });
  }

  return (
    <MenuItem icon={Send} onSelect={() => attempt(resend)}>
      {t.resend}
    </MenuItem>
  );
}
