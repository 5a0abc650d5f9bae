import type { Activity } from '../capture/lead';
import type { JsonObject } from '../formats/json';
import { leadsOf } from '../people/person';
import type { Owner } from '../team/team';
import { type Call, leadsIn } from './activities';
import type { Change, ChangeName, Command } from './commands';
import { furthestStage, isBefore } from './stage-rules';
import {
  type BookingState,
  bookingStateOf,
  type ContactField,
  isFlagged,
  isOpen,
  ownerOf,
  type Stage,
  stageOf,
  type Work,
  type Worked,
  workText,
} from './work';
import { CONTACT_PREFIX, STAGE_OPTIONS, type WorkFieldName } from './work-fields';

// What each control does to a person, as commands. Each command is one activity or one decision,
// so a conflict over one holds up none of the others.

/** Who acts, and on which day by the server's clock. */
interface Moment {
  me: Owner;
  today: string;
}

export type Gesture = (person: Worked, moment: Moment) => Command[];

export function change(
  command: ChangeName,
  seen: Worked,
  work: Work | JsonObject,
): Command & Change {
  const before = Object.keys(work).map((field) => [field, seen.work[field] ?? null]);
  return { command, target: seen.id, args: work, seen: Object.fromEntries(before) };
}

function yielding(commands: Command[]): Command[] {
  return commands.map((command) => ({ ...command, yields: true }));
}

export function together(...gestures: (Gesture | false | undefined)[]): Gesture {
  return (person, moment) =>
    gestures.flatMap((gesture) => (gesture ? gesture(person, moment) : []));
}

/** A gesture on one of the person's leads. */
function onLead(id: string, commandOn: (lead: Worked) => Command): Gesture {
  return (person) =>
    leadsOf(person)
      .filter((lead) => lead.id === id)
      .map(commandOn);
}

/** Takes the person out of the queue that their news put them in, unless more has come since. */
export const answerNews: Gesture = (person) =>
  yielding([change('work', person, { news: null, newsAt: null })]);

export const addNote =
  (text: string): Gesture =>
  ({ id }) => [{ command: 'add_note', target: id, args: { text } }];

export const assign =
  (owner: Owner | undefined): Gesture =>
  (person) => [
    change('assign', person, { owner_id: owner?.id ?? null, owner: owner?.name ?? null }),
  ];

/** It dates a delivery or a signing today, unless that has a date. It never takes a date away. */
export const moveToStage =
  (stage: Stage, reason?: string): Gesture =>
  (person, moment) => {
    const lostFrom = stage === 'lost' ? furthestStage(person) : null;
    const option = STAGE_OPTIONS[stage];
    const date = 'date' in option && !workText(person, option.date) && option.date;
    return [
      change('move_to_stage', person, { stage, lostReason: reason ?? null, lostFrom }),
      ...yielding(date ? [change('work', person, { [date]: moment.today })] : []),
      ...answerNews(person, moment),
    ];
  };

/** An empty day clears it. */
export const planNextAction =
  (day: string, time = ''): Gesture =>
  (person, moment) => [
    change('plan_next_action', person, {
      nextAction: day || null,
      nextActionTime: (day && time) || null,
    }),
    ...(day ? answerNews(person, moment) : []),
  ];

/** What follows a call: another try on a day, or giving the person up for a reason. */
export type FollowUp = { day: string; time?: string } | { lostReason: string };

/** Only a conversation moves the stage. Whoever calls someone who has no owner takes them. */
export const logCall =
  (call: Call, followUp: FollowUp): Gesture =>
  (person, moment) => {
    const talked = call.outcome === 'talked' && stageOf(person) === 'new' && 'day' in followUp;
    const next =
      'day' in followUp
        ? planNextAction(followUp.day, followUp.time)
        : together(planNextAction(''), moveToStage('lost', followUp.lostReason));
    const contacted = { stage: 'contacted', lostReason: null, lostFrom: null };
    return [
      { command: 'log_call', target: person.id, args: call },
      ...yielding(talked ? [change('move_to_stage', person, contacted)] : []),
      ...yielding(ownerOf(person) ? [] : assign(moment.me)(person, moment)),
      ...next(person, moment),
    ];
  };

/** An empty value clears it. A COF that has been delivered also moves someone who is at an earlier stage. */
export const setField =
  (field: WorkFieldName, value: string): Gesture =>
  (person, { today }) => {
    const delivered = field === 'cofDate' && value !== '' && value <= today;
    const moved = { stage: 'cof', lostReason: null, lostFrom: null };
    return [
      change('work', person, { [field]: value || null }),
      ...(delivered && isOpen(person) && isBefore(stageOf(person), 'cof')
        ? [change('move_to_stage', person, moved)]
        : []),
    ];
  };

export const correctDetails =
  (details: Partial<Record<ContactField, string>>): Gesture =>
  (person) =>
    Object.entries(details).map(([field, value]) =>
      change('correct_details', person, { [CONTACT_PREFIX + field]: value }),
    );

export const setBooking = (lead: string, booking: BookingState): Gesture =>
  onLead(lead, (seen) => change('set_booking', seen, { booking }));

/** The server puts the booking back on the waiting list if that slot is full. */
export const moveBooking = (
  lead: string,
  slot: { day: string; date: string; time: string },
): Gesture =>
  onLead(lead, (seen) =>
    change('set_booking', seen, {
      'contact:preferred_day': slot.day,
      'contact:preferred_time': slot.time,
      bookingDate: slot.date,
      booking: bookingStateOf(seen) === 'confirmed' ? 'confirmed' : 'requested',
    }),
  );

/** Says who was on duty when some leads were taken, and gives them the person. */
export const nameConsultant =
  (leads: ReadonlySet<string>, consultant: Owner): Gesture =>
  (person, moment) => [
    ...leadsOf(person)
      .filter(({ id }) => leads.has(id))
      .map((lead) => change('work', lead, { consultant: consultant.name })),
    ...assign(consultant)(person, moment),
  ];

/** On each of the person's leads. */
export const flagSpam =
  (spam: boolean): Gesture =>
  (person) =>
    leadsOf(person)
      .filter((lead) => isFlagged(lead) !== spam)
      .map((lead) => change('work', lead, { spam }));

export const setTrashed =
  (trashed: boolean): Gesture =>
  (person) => [change('work', person, { trashed })];

export const join =
  (other: string): Gesture =>
  ({ id }) => [{ command: 'join', target: id, args: { person: other } }];

export const split =
  (leads: string[]): Gesture =>
  ({ id }) => [{ command: 'split', target: id, args: leads }];

/** Takes back a note or a call, or undoes a join or a split. */
export function reverse(activity: Activity): Gesture {
  if (activity.kind === 'join') return split(leadsIn(activity));
  if (activity.kind === 'split') return join(String(activity.data.other));
  return ({ id }) => [
    { command: 'take_back', target: activity.lead_id ?? id, args: { activity: activity.id } },
  ];
}
