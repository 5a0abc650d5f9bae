import { webhooksFor } from '@/deployment';
import type { OutgoingLead } from '@/domain/capture/lead';
import { configuredWebhook } from '@/domain/capture/webhook';
import { contactForm } from '@/domain/site/content/contact-form';
import { events } from '@/domain/site/content/events';
import { useDocument } from '../documents/use-document';

/** Gives today's webhooks for a lead that was made earlier, or on another device. */
export function useWebhooksOf(): (lead: OutgoingLead) => string[] {
  const { webhookUrl } = useDocument(contactForm);
  const fairs = useDocument(events).items;
  return (lead) => webhooksFor(lead.form_id, configuredWebhook(lead, webhookUrl, fairs));
}
