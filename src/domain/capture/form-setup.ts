import { whatsappLink } from '../formats/links';
import { cutText } from '../formats/text';
import { bookingForm } from '../site/content/booking-form';
import { logo } from '../site/content/brand';
import type { Campaign } from '../site/content/campaigns';
import { confirmation } from '../site/content/confirmation';
import { campaignForm, contactForm } from '../site/content/contact-form';
import { contacts } from '../site/content/contacts';
import type { FairEvent } from '../site/content/events';
import { models } from '../site/content/models';
import { noticeVersion, privacyNotice } from '../site/content/privacy-notice';
import { optionWording } from '../site/content/wording';
import { type EventDay, eventDays } from '../site/events';
import { readFrom } from '../site/fields/document';
import { ownDocument } from '../site/pages/page-documents';
import type { Page } from '../site/pages/pages';
import type { StoredDocuments } from '../sync/snapshot';
import { bookingQuestions } from './booking-questions';
import { withCustom } from './custom-answers';
import { leadQuestions, LOAN } from './lead-questions';
import type { Question } from './questions';

// A form gets all that it needs of the documents as plain JSON. A prerendered page embeds that, so
// the form starts without the documents' definitions, their defaults or the editor's labels.

export interface FormSetup {
  questions: Question[];
  /** The one that admins configured, or empty. */
  webhookUrl: string;
  submitLabel: string;
  successMessage: string;
  privacy: typeof privacyNotice.defaults & { version: string };
  /** What the confirmation offers. */
  next: typeof confirmation.defaults & { chatUrl: string };
}

export interface LeadFormSetup extends FormSetup {
  /** The model that starts chosen, as on its own page. */
  model?: string;
  campaignTag?: string;
  /** The kind of interest that the form does not take, and why. */
  refused: { interestType: string; reason: string };
  redirectUrl: string;
}

export interface BookingFormSetup extends FormSetup {
  event: FairEvent;
  days: EventDay[];
  /** A prerendered form goes by this time, which no device's wrong clock affects, until its own code has started. */
  madeAt: number;
  brand: string;
  closed: { title: string; description: string };
}

export type PageFormSetup = LeadFormSetup | BookingFormSetup;

function formSetup(
  stored: StoredDocuments,
  form: Pick<typeof campaignForm.defaults, 'questions' | 'submitButtonText' | 'successMessage'>,
  standard: Question[],
  webhookUrl: string,
): FormSetup {
  const privacy = readFrom(stored, privacyNotice);
  const { whatsapp } = readFrom(stored, contacts);
  return {
    questions: withCustom(standard, form.questions),
    webhookUrl,
    submitLabel: form.submitButtonText,
    successMessage: form.successMessage,
    privacy: { ...privacy, version: noticeVersion(privacy) },
    next: { ...readFrom(stored, confirmation), chatUrl: whatsapp && whatsappLink(whatsapp) },
  };
}

export function leadFormSetup(
  stored: StoredDocuments,
  model?: string,
  campaign?: Campaign,
): LeadFormSetup {
  const site = readFrom(stored, contactForm);
  const form = campaign ? readFrom(stored, ownDocument(campaign, campaignForm)) : site;
  const labels = readFrom(stored, optionWording);
  const standard = leadQuestions(form.fields, readFrom(stored, models).items, model, labels);
  return {
    ...formSetup(stored, form, standard, site.webhookUrl),
    model,
    campaignTag: campaign && cutText(String(campaign.tag), 100),
    refused: { interestType: LOAN, reason: labels.noLoans },
    redirectUrl: site.redirectUrl,
  };
}

export function bookingFormSetup(stored: StoredDocuments, event: FairEvent): BookingFormSetup {
  const form = readFrom(stored, bookingForm);
  const standard = bookingQuestions(form.fields, readFrom(stored, optionWording));
  return {
    ...formSetup(stored, form, standard, event.webhookUrl),
    event,
    days: eventDays(event),
    madeAt: Date.now(),
    brand: readFrom(stored, logo).text,
    closed: { title: form.closedTitle, description: form.closedText },
  };
}

export function pageFormSetup(
  stored: StoredDocuments,
  { event, model, campaign }: Page,
): PageFormSetup {
  return event ? bookingFormSetup(stored, event) : leadFormSetup(stored, model?.id, campaign);
}
