import * as v from 'valibot';
import type { Activity, Lead } from '../capture/lead';
import type { JsonObject } from '../formats/json';
import { jsonObjectSchema } from '../formats/json-schema';
import { isDay } from '../formats/time';
import { CALL_OUTCOMES, CHANNELS, NOTE_LIMIT } from './activities';
import { STAGES } from './work';

const text = v.pipe(v.string(), v.maxLength(NOTE_LIMIT));
const day = v.pipe(v.string(), v.check(isDay));
const time = v.pipe(v.string(), v.isoTime());

/** The commands that set fields of the work. Their arguments are those fields. */
const CHANGES = {
  move_to_stage: v.strictObject({
    stage: v.picklist(STAGES),
    lostReason: v.nullable(text),
    lostFrom: v.nullable(v.picklist(STAGES)),
  }),
  assign: v.strictObject({ owner_id: v.nullable(v.string()), owner: v.nullable(text) }),
  plan_next_action: v.strictObject({
    nextAction: v.nullable(day),
    nextActionTime: v.nullable(time),
  }),
  set_meeting: v.strictObject({
    meeting: v.nullable(v.string()),
    meetingDate: v.nullable(day),
    meetingTime: v.nullable(time),
    meetingPlace: v.nullable(text),
  }),
  correct_details: v.record(v.pipe(v.string(), v.startsWith('contact:')), text),
  set_booking: v.strictObject({
    booking: v.string(),
    bookingDate: v.optional(day),
    'contact:preferred_day': v.optional(text),
    'contact:preferred_time': v.optional(text),
  }),
  /** Any other field. */
  work: jsonObjectSchema,
};

const lead = v.custom<Lead>((value) => v.is(jsonObjectSchema, value));

/** Every command, with its arguments. `private.commands` is the database's list. */
const COMMANDS = {
  ...CHANGES,
  add_note: v.strictObject({ text: v.pipe(text, v.regex(/\S/)) }),
  log_call: v.strictObject({ channel: v.picklist(CHANNELS), outcome: v.picklist(CALL_OUTCOMES) }),
  take_back: v.strictObject({ activity: v.string() }),
  /** Keeps in the timeline a change that gave way to a colleague's. */
  propose: jsonObjectSchema,
  join: v.strictObject({ person: v.string() }),
  /** The leads that become a person of their own. */
  split: v.pipe(v.array(v.string()), v.nonEmpty()),
  /** Both erase a person. `erase` is for one who asked, and also keeps imports from bringing them back. */
  erase: v.literal(true),
  clear: v.literal(true),
  /** These three hold a lead as the device shows it until the server has it. */
  create: lead,
  import: lead,
  restore: lead,
  undo_import: v.literal(true),
  /** These two follow a restore. The second holds its tombstone's hashes. */
  return_activities: v.custom<Activity[]>(Array.isArray),
  repeat_erasure: v.array(v.string()),
};

type CommandName = keyof typeof COMMANDS;
export type ChangeName = keyof typeof CHANGES;
type ArgumentsOf<Name extends CommandName> = v.InferOutput<(typeof COMMANDS)[Name]>;

/** What an erasure's author saw of the person. With more than this, the person is spared. */
export type SeenPerson = {
  work: JsonObject;
  leads: string[];
  /** The ids of the notes, calls and receipts. */
  entries: string[];
};

export type Change = {
  command: ChangeName;
  args: JsonObject;
  /** The same fields as its author saw them. A value that has changed since is a conflict. */
  seen: JsonObject;
  /** It only follows from the gesture, so it gives way in place of a conflict. */
  yields?: true;
};

type Erasure = { command: 'erase' | 'clear'; args: true; seen?: SeenPerson };

type Other = Exclude<CommandName, ChangeName | Erasure['command']>;

/** `target` is any lead of the person, or the very lead for what belongs to one. */
export type Command = { target: string } & (
  | Change
  | Erasure
  | { [Name in Other]: { command: Name; args: ArgumentsOf<Name> } }[Other]
);

export function isChange<Given extends Command>(given: Given): given is Given & Change {
  return Object.hasOwn(CHANGES, given.command);
}

export function isErasure<Given extends Command>(given: Given): given is Given & Erasure {
  return given.command === 'erase' || given.command === 'clear';
}

/** The lead that a command adds, if it adds one. */
export function leadAddedBy(given: Command): Lead | undefined {
  const adds =
    given.command === 'create' || given.command === 'import' || given.command === 'restore';
  return adds ? given.args : undefined;
}

/** Throws if the arguments are not the command's, so that nothing is queued which the server would refuse. */
export function checkArguments({ command, args }: Command): void {
  v.parse(COMMANDS[command], args);
}
