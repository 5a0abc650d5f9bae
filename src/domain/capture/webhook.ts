import { eventOf } from '../site/addresses';
import type { FairEvent } from '../site/content/events';
import type { NewLead, LeadData } from './lead';

const SCHEDULING_SOURCE = 'Agendamento na feira';

/** The webhook that admins have today for a lead made earlier: the form's, or that of a booking's fair. */
export function configuredWebhook(
  { form_id, context }: Pick<NewLead, 'form_id' | 'context'>,
  contactWebhook: string,
  events: readonly FairEvent[],
): string {
  const fair = eventOf(events, context.event_id, context.event);
  return form_id === 'contact' ? contactWebhook : (fair?.webhookUrl ?? '');
}

/** Integrations rely on this shape: see docs/webhooks.md. */
export function webhookBody({ id, form_id, data, context, captured_at }: NewLead): LeadData {
  const page = context.page_url ?? '';
  const origin: LeadData =
    form_id === 'contact' ? { source: page } : { source: SCHEDULING_SOURCE, page_url: page };
  return { ...data, ...origin, ...(context.trap && { spam: true }), timestamp: captured_at, id };
}
