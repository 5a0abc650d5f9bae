import { customAnswers } from '../capture/custom-answers';
import type { Lead } from '../capture/lead';
import type { Json, JsonObject } from '../formats/json';
import { phoneDigits } from '../formats/phone-digits';
import { cutText, tidyText } from '../formats/text';
import { dayOf, isDay } from '../formats/time';
import { foldText, withoutApostrophes } from '../formats/words';
import { notesOf } from '../pipeline/activities';
import { correctedData, withWorkOf, type Worked } from '../pipeline/work';
import { type History, historyOf } from './history';
import type { Contact } from './matching';
import { campaignOf, sourceOf } from './origin-rows';
import { leadsOf, type Person } from './person';

/** What lists, filters and charts need of one lead. */
export type LeadSummary = Omit<Worked, 'later'> &
  Contact & {
    /** When it was filled in, and that day in São Paulo. */
    at: number;
    day: string;
    /** The model's id. */
    model: string;
    /** The fair's id or, when that is not certain, a slash and the address that the lead gave. */
    event: string;
    /** Its rows in the results. */
    source: string;
    campaign: string;
    /** One of the team's sources posted it, so `source` is spelt as an admin wrote it. */
    isPosted?: true;
    /** The campaign as it was written, if that has a capital letter. */
    campaignName?: string;
    /** The id of the import that it came in. */
    imported?: string;
    /** `day` is the option's value. `date` is empty where a booking has only that. */
    booking?: { day: string; date: string; time: string };
  };

/** A person's first lead, with the rest that lists and search need. A change to it needs a store upgrade. */
export type PersonSummary = LeadSummary &
  History & {
    /** Left out when there is only the first. */
    later?: LeadSummary[];
    /** The phone and e-mail as they were sent, if either has been corrected. */
    sent?: Contact;
    /** Where the record lacks one of these, a later lead's stands in. */
    city: string;
    state: string;
    investment: string;
    /** Names, cities, occupations, custom answers, campaigns, tablets and notes, folded for search. */
    words: string;
  };

/** Any stored value as text. */
export function textOf(value: Json | undefined): string {
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}

function short(value: Json | undefined): string {
  return cutText(tidyText(textOf(value)), 200);
}

export function contactOf(data: JsonObject): Contact {
  return {
    name: short(data.name),
    phone: phoneDigits(short(data.phone_e164 || data.phone)),
    email: short(data.email).toLowerCase(),
  };
}

/** As search compares them. */
export function searchable(text: string): string {
  return withoutApostrophes(foldText(text));
}

function wordsOf(person: Person): string {
  const facts = leadsOf(person).flatMap((lead) => {
    const data = correctedData(lead);
    const { device_name, source_name, utm_source, utm_campaign } = lead.context;
    const answers = customAnswers(data).map(({ value }) => value);
    return [
      data.name,
      data.city,
      data.occupation,
      device_name,
      ...answers,
      source_name,
      utm_source,
      utm_campaign,
    ];
  });
  const notes = notesOf(person.activities).map(({ text }) => text);
  return searchable([...facts.map(short), ...notes].filter(Boolean).join(' '));
}

export function nameOf(lead: Lead): string {
  return short(correctedData(lead).name);
}

/** A device's clock may be ahead, but nothing was filled in after the server got it. */
export function filledInAt({ captured_at, created_at }: Lead): number {
  const received = Date.parse(created_at);
  return Math.min(Date.parse(captured_at) || received, received);
}

export function summarizeLead(lead: Lead): LeadSummary {
  const { context, rating } = lead;
  const data = correctedData(lead);
  const at = filledInAt(lead);
  const date = short(lead.work.bookingDate ?? context.date);
  const campaign = campaignOf(lead);
  return {
    id: lead.id,
    at,
    day: dayOf(at),
    ...contactOf(data),
    model: lead.model_id ?? '',
    event: lead.event_id ?? (context.event ? `/${short(context.event)}` : ''),
    source: sourceOf(lead),
    isPosted: context.source_id ? true : undefined,
    campaign: campaign.toLowerCase(),
    campaignName: campaign === campaign.toLowerCase() ? undefined : campaign,
    imported: short(context.import_id) || undefined,
    suspected_spam: lead.suspected_spam,
    rating: rating && { version: rating.version, temperature: rating.temperature },
    work: lead.work,
    ...(lead.form_id === 'scheduling' && {
      booking: {
        day: short(data.preferred_day),
        date: isDay(date) ? date : '',
        time: short(data.preferred_time),
      },
    }),
  };
}

export function summarize(person: Person): PersonSummary {
  const { data, later } = person;
  const given = leadsOf(person).map(correctedData);
  const first = (read: (answers: JsonObject) => Json | undefined): string =>
    given.map((answers) => short(read(answers))).find(Boolean) ?? '';
  const isCorrected = given[0]?.email !== data.email || given[0]?.phone !== data.phone;
  return {
    ...summarizeLead(person),
    later: later.length > 0 ? later.map(summarizeLead) : undefined,
    sent: isCorrected ? contactOf(data) : undefined,
    city: first(({ city }) => city),
    state: first(({ state }) => state).toUpperCase(),
    investment: first(({ investmentAmount, investment }) => investmentAmount || investment),
    words: wordsOf(person),
    ...historyOf(person.activities),
  };
}

/** When their latest lead was filled in. */
export function lastAt({ at, later }: PersonSummary): number {
  return later ? Math.max(at, ...later.map((lead) => lead.at)) : at;
}

/** Their bookings, each with the person's work beside its own. */
export function bookingsOf(person: LeadSummary & Pick<PersonSummary, 'later'>): LeadSummary[] {
  return leadsOf<LeadSummary>(person)
    .filter(({ booking }) => booking)
    .map((lead) => withWorkOf(person, lead));
}
