import { deployment } from '../deployment';
import type { FormId, NewLead, LeadData } from './lead';

const SCHEDULING_SOURCE = 'Agendamento na feira';

/** The build's fixed webhook for a form, and the one that admins configured if it differs. */
export function webhooksFor(form: FormId, configured: string): string[] {
  const fixed = form === 'contact' ? deployment.leadWebhookUrl : deployment.schedulingWebhookUrl;
  return [...new Set([fixed, configured])].filter(Boolean);
}

/** Integrations rely on this shape: see docs/webhooks.md. */
export function webhookBody({ id, form_id, data, context, captured_at }: NewLead): LeadData {
  const page = context.page_url ?? '';
  const origin: LeadData =
    form_id === 'contact' ? { source: page } : { source: SCHEDULING_SOURCE, page_url: page };
  return { ...data, ...origin, timestamp: captured_at, id };
}
