import { tidyText } from '../formats/text';
import { isDay } from '../formats/time';
import type { PersonSummary } from '../people/summary';
import { addBusinessDays } from './business-days';
import type { FollowUp } from './gestures';
import { arrangedMeeting, isExpected, type MeetingPlan, meetingsOf } from './meetings';
import type { NextStep } from './next-step';
import { workText } from './work';

// Choosing a next step, beside those that a person has. None of them ends without being shown.

/** Enough for the longest links to a video call. */
export const PLACE_LIMIT = 500;

export type PlannedStep = NextStep & { isBooking?: boolean };

/** Each kind holds its own day and time, so that looking at one loses nothing of the other. */
export interface StepChoice extends Record<NextStep['kind'], MeetingPlan> {
  kind: NextStep['kind'] | 'keep';
}

/** Their next action and each meeting that is expected. As in `nextStepOf`, a booking lasts only until its day is over. */
export function plannedSteps(person: PersonSummary, today: string): PlannedStep[] {
  const day = workText(person, 'nextAction');
  const meetings = meetingsOf(person)
    .filter((meeting) => isExpected(meeting) && !(meeting.booking && meeting.day < today))
    .map(({ booking, ...when }): PlannedStep => ({
      ...when,
      kind: 'meeting',
      isBooking: !!booking,
    }));
  return day
    ? [{ kind: 'action', day, time: workText(person, 'nextActionTime') }, ...meetings]
    : meetings;
}

/** A step for today with no time is due already. `minute` is `YYYY-MM-DD HH:MM`. */
export function isStillToCome({ day, time }: NextStep, minute: string): boolean {
  return `${day} ${time || '00:00'}` > minute;
}

/** A choice of this kind, which starts from the person's own meeting if they have one. */
export function startChoice(
  kind: StepChoice['kind'],
  person: PersonSummary,
  action: { day: string; time?: string },
  today: string,
): StepChoice {
  const arranged = arrangedMeeting(person);
  const held = arranged && isExpected(arranged) ? arranged : undefined;
  return {
    kind,
    action: { day: action.day, time: action.time ?? '', place: '' },
    meeting: {
      day: held && held.day >= today ? held.day : addBusinessDays(today, 1),
      time: held?.time ?? '',
      place: held?.place ?? '',
    },
  };
}

/** The planned steps that a choice ends. An action that is due has been done by now, if anything else is to follow. */
export function endedBy(
  { kind }: StepChoice,
  planned: readonly PlannedStep[],
  minute: string,
): PlannedStep[] {
  return planned.filter((step) => {
    if (step.kind === 'meeting') return kind === 'meeting' && !step.isBooking;
    if (kind === 'meeting') return step.day <= minute.slice(0, 10);
    const isLeftBehind = planned.some((other) => isStillToCome(other, minute));
    return kind === 'action' || (isLeftBehind && !isStillToCome(step, minute));
  });
}

/** The field that stops a choice from being stored, if one does. Only a meeting needs a time. */
export function choiceProblem(choice: StepChoice, today: string): 'day' | 'time' | undefined {
  if (choice.kind === 'keep') return undefined;
  const { day, time } = choice[choice.kind];
  if (!isDay(day) || day < today) return 'day';
  return choice.kind === 'meeting' && !time ? 'time' : undefined;
}

/** Undefined if nothing changes. */
export function followUpOf(
  choice: StepChoice,
  planned: readonly PlannedStep[],
  minute: string,
): FollowUp | undefined {
  const { kind, action, meeting } = choice;
  if (kind === 'meeting') return { meeting: { ...meeting, place: tidyText(meeting.place) } };
  if (kind === 'action') return action;
  return endedBy(choice, planned, minute).length > 0 ? { day: '' } : undefined;
}
