import { isJsonObject, type Json } from '../json';
import type { Lead, Temperature } from './lead';

export const STAGES = ['new', 'contacted', 'meeting', 'cof', 'contract', 'lost'] as const;
export const BOOKING_STATES = ['requested', 'confirmed', 'attended', 'noShow'] as const;
export const TEMPERATURES = ['hot', 'warm', 'cold'] as const;

export type Stage = (typeof STAGES)[number];
export type BookingState = (typeof BOOKING_STATES)[number];

/** Each note is a field of its own, `note:<id>`, so that two people's notes never conflict. */
export const NOTE_PREFIX = 'note:';

export type Note = { text: string; author: string; at: string };

/** What the team records in `Lead.work`. Days are `YYYY-MM-DD`, and null clears a field. */
export type Work = {
  stage?: Stage;
  lostReason?: string | null;
  owner?: string | null;
  nextAction?: string | null;
  cofDate?: string | null;
  contractDate?: string | null;
  booking?: BookingState;
  /** These two overrule the stand's rating and the server's flag. */
  temperature?: Temperature | null;
  spam?: boolean;
  trashed?: boolean;
  [note: `${typeof NOTE_PREFIX}${string}`]: Note | null;
};

export type WorkText = 'lostReason' | 'owner' | 'nextAction' | 'cofDate' | 'contractDate';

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

export function isNote(value: Json | undefined): value is Note {
  return (
    isJsonObject(value) &&
    typeof value.text === 'string' &&
    typeof value.author === 'string' &&
    typeof value.at === 'string' &&
    !Number.isNaN(Date.parse(value.at))
  );
}
