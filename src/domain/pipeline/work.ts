import { v4 as newId } from 'uuid';
import type { Lead, Temperature } from '../capture/lead';
import { isJsonObject, type Json, type JsonObject } from '../formats/json';

export const STAGES = ['new', 'contacted', 'meeting', 'cof', 'contract', 'lost'] as const;
export const BOOKING_STATES = [
  'requested',
  'waitlisted',
  'confirmed',
  'attended',
  'noShow',
] as const;
export const TEMPERATURES = ['hot', 'warm', 'cold'] as const;
export const CALL_OUTCOMES = ['talked', 'noAnswer', 'wrongNumber'] as const;
export const CHANNELS = ['phone', 'whatsapp'] as const;
export const CONTACT_FIELDS = ['name', 'phone', 'email', 'city', 'state'] as const;

/** Moving a booking corrects the last two. */
const CORRECTED_FIELDS = [...CONTACT_FIELDS, 'preferred_day', 'preferred_time'];

export type Stage = (typeof STAGES)[number];
export type BookingState = (typeof BOOKING_STATES)[number];
export type Channel = (typeof CHANNELS)[number];
export type ContactField = (typeof CONTACT_FIELDS)[number];

/** Each note and each call is a field of its own, `note:<id>`, so that two people's never conflict. */
export const NOTE_PREFIX = 'note:';
export const CALL_PREFIX = 'call:';
/** A correction is a field too, `contact:<name>`. What the person sent stays as it was: it proves their consent. */
export const CONTACT_PREFIX = 'contact:';

/** At six bytes a character in the worst case, a note stays under the server's 16 KB. */
export const NOTE_LIMIT = 2500;

export type Note = { text: string; author: string; at: string };

export type Call = {
  outcome: (typeof CALL_OUTCOMES)[number];
  channel: Channel;
  author: string;
  at: string;
};

/** What the team records in `Lead.work`. Days are `YYYY-MM-DD`, and null clears a field. */
export type Work = {
  stage?: Stage;
  lostReason?: string | null;
  /** The stage that it was at when it was lost. */
  lostFrom?: Stage | null;
  /** The owner's account, and their name at the time, for exports. A lead may have only a typed name, which could be anyone's. */
  owner_id?: string | null;
  owner?: string | null;
  /** Who was on duty at the stand, as an admin said when the name on the tablet fitted nobody. */
  consultant?: string;
  nextAction?: string | null;
  /** `HH:MM`, in São Paulo. */
  nextActionTime?: string | null;
  /** When someone first tried to reach the person. */
  firstContactAt?: string | null;
  cofDate?: string | null;
  contractDate?: string | null;
  booking?: BookingState;
  /** The day that a booking was moved to. */
  bookingDate?: string | null;
  /** These two overrule the stand's rating and the server's flag. */
  temperature?: Temperature | null;
  spam?: boolean;
  trashed?: boolean;
  [prefixed: `${string}:${string}`]: Note | Call | string | null;
};

export type WorkText =
  | 'lostReason'
  | 'lostFrom'
  | 'owner_id'
  | 'owner'
  | 'nextAction'
  | 'nextActionTime'
  | 'firstContactAt'
  | 'cofDate'
  | 'contractDate';

/** The part of a lead that its summary shares. Scripts may write anything, so reads check it. */
export type Worked = Pick<Lead, 'id' | 'work' | 'rating' | 'suspected_spam'>;

function oneOf<Value extends string>(values: readonly Value[], value: unknown): Value | undefined {
  return values.includes(value as Value) ? (value as Value) : undefined;
}

export function stageOf({ work }: Worked): Stage {
  return oneOf(STAGES, work.stage) ?? 'new';
}

export function bookingStateOf({ work }: Worked): BookingState {
  return oneOf(BOOKING_STATES, work.booking) ?? 'requested';
}

export function temperatureOf({ work, rating }: Worked): Temperature | undefined {
  return oneOf(TEMPERATURES, work.temperature ?? rating?.temperature);
}

export function workText({ work }: Worked, field: WorkText): string {
  const value = work[field];
  return typeof value === 'string' ? value : '';
}

export function isSpam({ work, suspected_spam }: Worked): boolean {
  return typeof work.spam === 'boolean' ? work.spam : suspected_spam;
}

export function isTrashed({ work }: Worked): boolean {
  return work.trashed === true;
}

/** A signed or lost lead has nothing left to do. */
export function isOpen({ work }: Worked): boolean {
  return work.stage !== 'contract' && work.stage !== 'lost';
}

export function ownerChange(owner: { id: string; name: string } | undefined): Work {
  return { owner_id: owner?.id ?? null, owner: owner?.name ?? null };
}

/** The name on its tablet fitted nobody, and no one has since said whose the lead is. */
export function lacksConsultant(lead: Lead): boolean {
  const assigned = lead.work.consultant ?? lead.work_changes?.owner_id?.by;
  return lead.consultant_missed === true && !assigned && isOpen(lead) && !isTrashed(lead);
}

/** A field of its own for a new note. */
export function noteChange(text: string, author: string): Work {
  return { [`${NOTE_PREFIX}${newId()}`]: { text, author, at: new Date().toISOString() } };
}

/** Whether a field holds a note or a call, which only an opened lead shows. */
export function isEntryField(field: string): boolean {
  return field.startsWith(NOTE_PREFIX) || field.startsWith(CALL_PREFIX);
}

function isSigned(value: Json | undefined): value is JsonObject {
  return (
    isJsonObject(value) &&
    typeof value.author === 'string' &&
    typeof value.at === 'string' &&
    !Number.isNaN(Date.parse(value.at))
  );
}

export function isNote(value: Json | undefined): value is Note {
  return isSigned(value) && typeof value.text === 'string';
}

export function isCall(value: Json | undefined): value is Call {
  return isSigned(value) && oneOf(CALL_OUTCOMES, value.outcome) !== undefined;
}

/** What the person sent, with the team's corrections over it. */
export function correctedData({ data, work }: Pick<Lead, 'data' | 'work'>): JsonObject {
  const corrected = { ...data };
  for (const field of CORRECTED_FIELDS) {
    const value = work[CONTACT_PREFIX + field];
    if (typeof value !== 'string') continue;
    corrected[field] = value;
    if (field === 'phone') delete corrected.phone_e164;
  }
  return corrected;
}
