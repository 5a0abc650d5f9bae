import { deployment } from '../deployment';
import { eventOf } from '../site/addresses';
import type { FairEvent } from '../site/content/events';
import type { FormId, NewLead, LeadData } from './lead';

const SCHEDULING_SOURCE = 'Agendamento na feira';

/** The build's fixed webhook for a form, and the one that admins configured if it differs. */
export function webhooksFor(form: FormId, configured: string): string[] {
  const fixed = form === 'contact' ? deployment.leadWebhookUrl : deployment.schedulingWebhookUrl;
  return [...new Set([fixed, configured])].filter(Boolean);
}

/** Today's webhooks for a lead that was made earlier: the form's, or those of a booking's fair. */
export function webhooksOfLead(
  { form_id, context }: Pick<NewLead, 'form_id' | 'context'>,
  contactWebhook: string,
  events: readonly FairEvent[],
): string[] {
  const fair = eventOf(events, context.event_id, context.event);
  return webhooksFor(form_id, form_id === 'contact' ? contactWebhook : (fair?.webhookUrl ?? ''));
}

/** Integrations rely on this shape: see docs/webhooks.md. */
export function webhookBody({ id, form_id, data, context, captured_at }: NewLead): LeadData {
  const page = context.page_url ?? '';
  const origin: LeadData =
    form_id === 'contact' ? { source: page } : { source: SCHEDULING_SOURCE, page_url: page };
  return { ...data, ...origin, ...(context.trap && { spam: true }), timestamp: captured_at, id };
}
