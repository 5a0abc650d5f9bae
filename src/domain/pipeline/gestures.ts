import type { JsonObject } from '../formats/json';
import { leadsOf } from '../people/person';
import type { Owner } from '../team/team';
import type { Call } from './activities';
import { type Change, type ChangeName, type Command, isChange } from './commands';
import { arrangedMeeting, isAhead, type Meeting, type MeetingPlan } from './meetings';
import { isOptedOut } from './opt-out';
import { isBefore, stageLostFrom } from './stage-rules';
import {
  type BookingState,
  bookingStateOf,
  isClosing,
  isFlagged,
  isOpen,
  isSpam,
  ownerOf,
  type Stage,
  stageOf,
  type Work,
  type Worked,
  workText,
} from './work';
import { STAGE_OPTIONS, type WorkFieldName } from './work-fields';

// What each control of the sale does to a person, as commands. Each command is one activity or one decision,
// so a conflict over one holds up none of the others.

/** Who acts, and when by the server's clock. */
interface Moment {
  me: Owner;
  today: string;
  /** As `YYYY-MM-DD HH:MM`. */
  minute: string;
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

/** For what only follows from a decision, and so gives way to a colleague's change. */
function yielding(gesture: Gesture): Gesture {
  return (person, moment) =>
    gesture(person, moment).map((command) => ({ ...command, yields: true }));
}

/** Each gesture finds the person as those before it have left them. */
export function together(...gestures: (Gesture | false | undefined)[]): Gesture {
  return (person, moment) =>
    gestures.reduce<Command[]>((commands, gesture) => {
      if (!gesture) return commands;
      const changes = commands.filter(isChange).filter(({ target }) => target === person.id);
      const work = Object.assign({}, person.work, ...changes.map(({ args }) => args));
      return [...commands, ...gesture({ ...person, work }, moment)];
    }, []);
}

/** Sets fields that have no command of their own. */
export const setWork =
  (work: Work | JsonObject): Gesture =>
  (person) => [change('work', person, work)];

/** A gesture on one of the person's leads. */
function onLead(id: string, commandOn: (lead: Worked) => Command): Gesture {
  return (person) =>
    leadsOf(person)
      .filter((lead) => lead.id === id)
      .map(commandOn);
}

/** Takes the person out of the queue that their news put them in, unless more has come since. */
export const answerNews: Gesture = yielding(setWork({ news: null, newsAt: null }));

/** On each of the person's leads. */
export const flagSpam =
  (spam: boolean): Gesture =>
  (person) =>
    leadsOf(person)
      .filter((lead) => isFlagged(lead) !== spam)
      .map((lead) => change('work', lead, { spam }));

/** Someone who has talked to the team is no robot. As spam, they would be in no queue and no result. */
const clearSuspicion: Gesture = (person, moment) =>
  isSpam(person) ? yielding(flagSpam(false))(person, moment) : [];

export const addNote =
  (text: string): Gesture =>
  ({ id }) => [{ command: 'add_note', target: id, args: { text } }];

export const assign =
  (owner: Owner | undefined): Gesture =>
  (person) => [
    change('assign', person, { owner_id: owner?.id ?? null, owner: owner?.name ?? null }),
  ];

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

/** Records that they want no more contact, which ends their next action. If that is recorded already, the earlier record stands. */
export const optOut =
  (at: string): Gesture =>
  (person, moment) =>
    isOptedOut(person)
      ? []
      : yielding(together(planNextAction(''), setWork({ optedOutAt: at }), answerNews))(
          person,
          moment,
        );

export const liftOptOut: Gesture = setWork({ optedOutAt: null });

/** The four fields always go together, so that a state is never set on a meeting that a colleague has moved. */
const writeMeeting =
  ({ day, time, place }: MeetingPlan, state: string): Gesture =>
  (person) => [
    change('set_meeting', person, {
      meeting: state,
      meetingDate: day,
      meetingTime: time || null,
      meetingPlace: place || null,
    }),
  ];

/** It takes the place of the last arranged meeting, which stays in the timeline. */
const scheduleMeeting = (plan: MeetingPlan): Gesture =>
  together(writeMeeting(plan, 'scheduled'), clearSuspicion, answerNews);

export const setMeetingState = (meeting: Meeting, state: string): Gesture =>
  meeting.booking
    ? setBooking(meeting.booking.id, state as BookingState)
    : writeMeeting(meeting, state);

/** A meeting that has begun is left as it is, because only its seller knows whether they came. */
const endNextSteps: Gesture = (person, moment) => {
  const meeting = arrangedMeeting(person);
  const cancel = meeting && isAhead(meeting, moment.minute) && writeMeeting(meeting, 'cancelled');
  return together(planNextAction(''), cancel)(person, moment);
};

/**
 * It dates a delivery or a signing today, unless that has a date, and never takes such a date away.
 * A contract or a loss ends what was planned.
 */
export const moveToStage =
  (stage: Stage, reason?: string): Gesture =>
  (person, moment) => {
    const lostFrom = stage === 'lost' ? stageLostFrom(person) : null;
    const option = STAGE_OPTIONS[stage];
    const date = 'date' in option && !workText(person, option.date) && option.date;
    return together(
      () => [change('move_to_stage', person, { stage, lostReason: reason ?? null, lostFrom })],
      date && yielding(setWork({ [date]: moment.today })),
      isClosing(stage) && yielding(endNextSteps),
      stage !== 'new' && stage !== 'lost' && clearSuspicion,
      answerNews,
    )(person, moment);
  };

/** Moves an open person who is at an earlier stage, and nobody else. */
export const advanceTo =
  (stage: Stage): Gesture =>
  (person) =>
    isOpen(person) && isBefore(stageOf(person), stage)
      ? [change('move_to_stage', person, { stage, lostReason: null, lostFrom: null })]
      : [];

/** What follows a call: another try on a day, a meeting, or giving the person up for a reason. */
export type FollowUp =
  | { day: string; time?: string }
  | { meeting: MeetingPlan }
  | { lostReason: string };

/** The call was the action that was due, so that one ends. One for a later day stays. */
const endDueAction: Gesture = (person, moment) =>
  workText(person, 'nextAction') <= moment.today ? planNextAction('')(person, moment) : [];

export function followUp(next: FollowUp): Gesture {
  if ('day' in next) return planNextAction(next.day, next.time);
  if ('lostReason' in next) return moveToStage('lost', next.lostReason);
  return together(scheduleMeeting(next.meeting), yielding(endDueAction));
}

/** Whoever calls someone who has no owner takes them. With no `move` of the caller's, only a conversation moves the stage. */
export const logCall =
  (call: Call, next?: FollowUp, move?: Gesture): Gesture =>
  (person, moment) => {
    const talked = call.outcome === 'talked' && !(next && 'lostReason' in next);
    return together(
      () => [{ command: 'log_call', target: person.id, args: call }],
      move ?? (talked && yielding(advanceTo('contacted'))),
      call.outcome === 'talked' && clearSuspicion,
      !ownerOf(person) && yielding(assign(moment.me)),
      next && followUp(next),
      answerNews,
    )(person, moment);
  };

/** An empty value clears it. A COF that has been delivered also moves someone who is at an earlier stage. */
export const setField =
  (field: WorkFieldName, value: string | number): Gesture =>
  (person, moment) => {
    const delivered = field === 'cofDate' && value !== '' && String(value) <= moment.today;
    const set = setWork({ [field]: value === '' ? null : value });
    return together(set, delivered && together(advanceTo('cof'), clearSuspicion))(person, moment);
  };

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
