import { dequal } from 'dequal';
import type { Lead } from '../capture/lead';
import type { Json, JsonObject } from '../formats/json';
import {
  CONTACT_PREFIX,
  DECLARED,
  STAGE_OPTIONS,
  WORK_FIELDS,
  type WorkFieldName,
} from './work-fields';

const keysOf = <Options extends object>(options: Options): (keyof Options)[] =>
  Object.keys(options) as (keyof Options)[];

export const STAGES = keysOf(STAGE_OPTIONS);
export const BOOKING_STATES = keysOf(WORK_FIELDS.booking.options);
export const TEMPERATURES = keysOf(WORK_FIELDS.temperature.options);
export const CONTACT_FIELDS = ['name', 'phone', 'email', 'city', 'state'] as const;
export const MEETING_FIELDS = ['meeting', 'meetingDate', 'meetingTime', 'meetingPlace'];
/** Moving a booking corrects these two, on its own lead. */
const SLOT_FIELDS = ['preferred_day', 'preferred_time'];

export type Stage = (typeof STAGES)[number];
export type BookingState = (typeof BOOKING_STATES)[number];
export type ContactField = (typeof CONTACT_FIELDS)[number];

type ValueOf<Field> = Field extends { options: infer Options }
  ? keyof Options
  : Field extends { kind: 'flag' }
    ? boolean
    : Field extends { kind: 'amount' }
      ? number
      : string;

/** What the team sets. Null clears a field. */
export type Work = { [Name in WorkFieldName]?: ValueOf<(typeof WORK_FIELDS)[Name]> | null } & {
  [correction: `contact:${string}`]: string | null;
};

type OneLead = Pick<Lead, 'id' | 'work' | 'rating' | 'suspected_spam'>;

/** A person, whole or as a summary, or a single lead. Scripts may write anything, so reads check it. */
export type Worked = OneLead & { later?: readonly OneLead[] };

const isSlotField = (field: string): boolean =>
  SLOT_FIELDS.some((name) => field === CONTACT_PREFIX + name);

export function isLeadField(field: string): boolean {
  return DECLARED.get(field)?.ofLead ?? isSlotField(field);
}

export function decisionOf(field: string): string {
  return DECLARED.get(field)?.decision ?? (isSlotField(field) ? 'booking' : field);
}

export function fieldsWhere(work: JsonObject, wanted: (field: string) => boolean): JsonObject {
  return Object.fromEntries(Object.entries(work).filter(([field]) => wanted(field)));
}

export const personWork = (work: JsonObject): JsonObject =>
  fieldsWhere(work, (field) => !isLeadField(field));
export const leadWork = (work: JsonObject): JsonObject => fieldsWhere(work, isLeadField);

/** One of a person's leads by itself, with the person's work beside its own. */
export function withWorkOf<One extends Worked>(person: Worked, lead: One): One {
  return { ...lead, later: undefined, work: { ...personWork(person.work), ...lead.work } };
}

/** What a field means, set or not. As `private.work_value`: an owner's name counts only where there is no id. */
export function workValue(
  { work, suspected_spam }: Pick<Worked, 'work' | 'suspected_spam'>,
  field: string,
): Json {
  if (field === 'owner' && work.owner_id) return null;
  const value = Object.hasOwn(work, field) ? work[field] : undefined;
  return value ?? (field === 'spam' ? suspected_spam : DECLARED.get(field)?.unset) ?? null;
}

/** The fields of `wanted` that mean something else on `held`. An owner's id and name go together. */
export function differing(
  wanted: JsonObject,
  held: Pick<Worked, 'work' | 'suspected_spam'>,
): string[] {
  const differs = (field: string): boolean =>
    !dequal(workValue({ ...held, work: wanted }, field), workValue(held, field));
  return Object.keys(wanted).filter(
    (field) => differs(field) || (field === 'owner' && differs('owner_id')),
  );
}

/** Every field that means something else in `later` than in `earlier`. */
export function changedBetween(earlier: JsonObject, later: JsonObject): string[] {
  const cleared = Object.fromEntries(Object.keys(earlier).map((field) => [field, null]));
  return differing({ ...cleared, ...later }, { work: earlier, suspected_spam: false });
}

/** A value that this build does not know is given as it is, so that nothing overwrites it unseen. */
export function workText({ work }: Pick<Worked, 'work'>, field: WorkFieldName): string {
  const value = work[field];
  return typeof value === 'string' ? value : '';
}

export function stageOf(person: Worked): string {
  return workText(person, 'stage') || 'new';
}

export function bookingStateOf(lead: Worked): string {
  return workText(lead, 'booking') || 'requested';
}

/** The stand's latest rating. */
export function ratedTemperature({ rating, later }: Worked): string {
  return (later?.findLast((lead) => lead.rating?.temperature)?.rating ?? rating)?.temperature ?? '';
}

export function temperatureOf(person: Worked): string {
  return workText(person, 'temperature') || ratedTemperature(person);
}

/** The owner's id, or their name if that is all there is, or empty. */
export function ownerOf(person: Pick<Worked, 'work'>): string {
  return workText(person, 'owner_id') || workText(person, 'owner');
}

export function isFlagged({ work, suspected_spam }: Worked): boolean {
  return typeof work.spam === 'boolean' ? work.spam : suspected_spam;
}

/** A person is spam only if every lead of theirs is flagged. */
export function isSpam(person: Worked): boolean {
  return isFlagged(person) && (person.later?.every(isFlagged) ?? true);
}

export function isTrashed({ work }: Worked): boolean {
  return work.trashed === true;
}

/** A person who has signed or is lost has no next step. */
export function isClosing(stage: unknown): boolean {
  return stage === 'contract' || stage === 'lost';
}

export function isOpen({ work }: Worked): boolean {
  return !isClosing(work.stage);
}

/** The name on this lead's tablet fitted nobody, and no one has since said whose its person is. */
export function lacksConsultant(person: Lead, lead: Lead): boolean {
  const assigned = lead.work.consultant ?? person.work_changes?.owner_id?.by;
  const gaveOwner = lead.id === person.id || !ownerOf(person);
  return (
    lead.consultant_missed === true &&
    gaveOwner &&
    !assigned &&
    isOpen(person) &&
    !isTrashed(person)
  );
}

/** What a lead said, with the team's corrections over it. */
export function correctedData({ data, work }: Pick<Lead, 'data' | 'work'>): JsonObject {
  const corrected = { ...data };
  for (const [name, value] of Object.entries(work)) {
    if (!name.startsWith(CONTACT_PREFIX) || typeof value !== 'string') continue;
    const field = name.slice(CONTACT_PREFIX.length);
    corrected[field] = value;
    if (field === 'phone') delete corrected.phone_e164;
  }
  return corrected;
}
