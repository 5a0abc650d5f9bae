import type { Json } from '../json';
import { phoneDigits } from '../phone-digits';
import { foldText, tidyText, withoutApostrophes } from '../text';
import { dayOf, isDay } from '../time';
import type { Lead } from './lead';
import { NOTE_PREFIX, type Worked } from './work';

/** What lists, filters, search and charts need of a lead. A change to it needs a store upgrade. */
export type LeadSummary = Worked & {
  /** When it was filled in, and that day in São Paulo. */
  at: number;
  day: string;
  name: string;
  /** In the forms that `emailOf` and `phoneOf` give, to find one person's leads. */
  email: string;
  phone: string;
  city: string;
  state: string;
  investment: string;
  /** The model's id. */
  model: string;
  /** The fair's id or, when that is not certain, a slash and the address that the lead gave. */
  event: string;
  /** The campaign's `utm_source`, or `STAND_SOURCE`, or empty for the site itself. */
  source: string;
  /** Name, city and occupation, folded for search. */
  words: string;
  /** `day` is the option's value. Release 1 stored no `date`. */
  booking?: { day: string; date: string; time: string };
};

export const STAND_SOURCE = '(stand)';

/** Any stored value as text. */
export function textOf(value: Json | undefined): string {
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}

function short(value: Json | undefined): string {
  return tidyText(textOf(value)).slice(0, 200);
}

function emailOf({ data }: Lead): string {
  return short(data.email).toLowerCase();
}

function phoneOf({ data }: Lead): string {
  return phoneDigits(short(data.phone_e164 || data.phone));
}

/** A device's clock may be ahead, but nothing was filled in after the server got it. */
export function filledInAt({ captured_at, created_at }: Lead): number {
  const received = Date.parse(created_at);
  return Math.min(Date.parse(captured_at) || received, received);
}

export function summarize(lead: Lead): LeadSummary {
  const { data, context, rating } = lead;
  const at = filledInAt(lead);
  return {
    id: lead.id,
    at,
    day: dayOf(at),
    name: short(data.name),
    email: emailOf(lead),
    phone: phoneOf(lead),
    city: short(data.city),
    state: short(data.state).toUpperCase(),
    investment: short(data.investmentAmount ?? data.investment),
    model: lead.model_id ?? '',
    event: lead.event_id ?? (context.event ? `/${short(context.event)}` : ''),
    source: context.device_id ? STAND_SOURCE : short(context.utm_source).toLowerCase(),
    words: withoutApostrophes(
      foldText([data.name, data.city, data.occupation].map(short).join(' ')),
    ),
    suspected_spam: lead.suspected_spam,
    rating: rating && { version: rating.version, temperature: rating.temperature },
    work: Object.fromEntries(
      Object.entries(lead.work).filter(([field]) => !field.startsWith(NOTE_PREFIX)),
    ),
    ...(lead.form_id === 'scheduling' && {
      booking: {
        day: short(data.preferred_day),
        date: isDay(short(context.date)) ? short(context.date) : '',
        time: short(data.preferred_time),
      },
    }),
  };
}
