import { customAnswers } from '../capture/custom-answers';
import type { Lead } from '../capture/lead';
import type { Json, JsonObject } from '../formats/json';
import { phoneDigits } from '../formats/phone-digits';
import { cutText, tidyText } from '../formats/text';
import { dayOf, isDay } from '../formats/time';
import { foldText, withoutApostrophes } from '../formats/words';
import { correctedData, isEntryField, isNote, type Worked } from '../pipeline/work';

/** What lists, filters, search and charts need of a lead. A change to it needs a store upgrade. */
export type LeadSummary = Worked & {
  /** When it was filled in, and that day in São Paulo. */
  at: number;
  day: string;
  name: string;
  /** On a person's later leads, the id of their first. */
  person?: string;
  /** In the forms that `emailOf` and `phoneOf` give, to find one person's leads. */
  email: string;
  phone: string;
  /** The same two as they were sent, if either has been corrected. */
  sent?: { email: string; phone: string };
  city: string;
  state: string;
  investment: string;
  /** The model's id. */
  model: string;
  /** The fair's id or, when that is not certain, a slash and the address that the lead gave. */
  event: string;
  /** The `utm_source` or the referrer's host, and empty for a direct visit. Any other source is in brackets. */
  source: string;
  campaign: string;
  /** The id of the import that it came in. */
  imported?: string;
  /** Name, city, occupation, custom answers, campaign, tablet and notes, folded for search. */
  words: string;
  /** `day` is the option's value. `date` is empty where a booking has only that. */
  booking?: { day: string; date: string; time: string };
};

/** Any stored value as text. */
export function textOf(value: Json | undefined): string {
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}

function short(value: Json | undefined): string {
  return cutText(tidyText(textOf(value)), 200);
}

function emailOf(data: JsonObject): string {
  return short(data.email).toLowerCase();
}

function phoneOf(data: JsonObject): string {
  return phoneDigits(short(data.phone_e164 || data.phone));
}

export function sourceOf({ context }: Lead): string {
  if (context.device_id) return '(stand)';
  if (context.manual_source) return `(${short(context.manual_source)})`;
  const [, host = ''] = /^[^:]+:\/\/(?:www\.)?([^/:]{1,200})/u.exec(textOf(context.referrer)) ?? [];
  const click = context.gclid ? '(gclid)' : context.fbclid ? '(fbclid)' : '';
  return (short(context.utm_source) || click || host).toLowerCase();
}

function wordsOf(data: JsonObject, { context, rating, work }: Lead): string {
  const facts = [data.name, data.city, data.occupation, context.device_name];
  const answers = customAnswers(data).map(({ value }) => value);
  const campaign = [context.utm_source, context.utm_campaign];
  const notes = Object.values(work).map((value) => (isNote(value) ? value.text : ''));
  const texts = [...[...facts, ...answers, ...campaign].map(short), rating?.note, ...notes];
  return withoutApostrophes(foldText(texts.filter(Boolean).join(' ')));
}

export function personOf({ id, person }: LeadSummary): string {
  return person ?? id;
}

export function nameOf(lead: Lead): string {
  return short(correctedData(lead).name);
}

/** A device's clock may be ahead, but nothing was filled in after the server got it. */
export function filledInAt({ captured_at, created_at }: Lead): number {
  const received = Date.parse(created_at);
  return Math.min(Date.parse(captured_at) || received, received);
}

export function summarize(lead: Lead): LeadSummary {
  const { context, rating } = lead;
  const data = correctedData(lead);
  const at = filledInAt(lead);
  const date = short(lead.work.bookingDate ?? context.date);
  const corrected = data.email !== lead.data.email || data.phone !== lead.data.phone;
  return {
    id: lead.id,
    at,
    day: dayOf(at),
    name: short(data.name),
    person: lead.person_id ?? undefined,
    email: emailOf(data),
    phone: phoneOf(data),
    sent: corrected ? { email: emailOf(lead.data), phone: phoneOf(lead.data) } : undefined,
    city: short(data.city),
    state: short(data.state).toUpperCase(),
    investment: short(data.investmentAmount ?? data.investment),
    model: lead.model_id ?? '',
    event: lead.event_id ?? (context.event ? `/${short(context.event)}` : ''),
    source: sourceOf(lead),
    campaign: short(context.utm_campaign).toLowerCase() || (context.gclid ? '(gclid)' : ''),
    imported: short(context.import_id) || undefined,
    words: wordsOf(data, lead),
    suspected_spam: lead.suspected_spam,
    rating: rating && { version: rating.version, temperature: rating.temperature },
    work: Object.fromEntries(Object.entries(lead.work).filter(([field]) => !isEntryField(field))),
    ...(lead.form_id === 'scheduling' && {
      booking: {
        day: short(data.preferred_day),
        date: isDay(date) ? date : '',
        time: short(data.preferred_time),
      },
    }),
  };
}
