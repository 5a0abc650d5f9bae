import { dayOf } from '../formats/time';
import type { Person } from '../people/person';
import { takenBack } from './activities';
import { addBusinessDays } from './business-days';
import { arrangedMeeting } from './meetings';
import { isOptedOut } from './opt-out';
import type { Cadence, MessageName, Playbook } from './playbook';
import { isFlagged, isOpen, stageOf } from './work';

// The cadence proposes what follows an attempt that got no answer. It sends nothing, and decides nothing.

/** A call that nobody took, or a message that awaits its reply. */
export interface Unanswered {
  /** In São Paulo. */
  day: string;
  isMessage: boolean;
}

export function isUnanswered(outcome: unknown): boolean {
  return outcome === 'noAnswer' || outcome === 'sent';
}

/** Those since the person last talked, came to a meeting or wrote, oldest first. */
export function unansweredOf({ activities, later }: Person): Unanswered[] {
  const gone = takenBack(activities);
  const standing = activities.filter(({ id }) => !gone.has(id));
  const signsOfLife = [
    ...later.filter((lead) => !isFlagged(lead)).map(({ created_at }) => created_at),
    ...standing
      .filter(({ kind, data }) => {
        if (kind === 'call') return data.outcome === 'talked';
        return kind !== 'proposal' && (data.meeting === 'attended' || data.booking === 'attended');
      })
      .map(({ at }) => at),
  ];
  const since = Math.max(0, ...signsOfLife.map(Date.parse));
  return standing
    .filter(
      ({ kind, data, at }) =>
        kind === 'call' && isUnanswered(data.outcome) && Date.parse(at) > since,
    )
    .map(({ at, data }) => ({ day: dayOf(at), isMessage: data.channel === 'whatsapp' }));
}

/** Which attempt one made today is, from 1. All of one day count as one, such as a call and the message after it. */
export function attemptNumber(unanswered: readonly Unanswered[], today: string): number {
  return new Set([...unanswered.map(({ day }) => day), today]).size;
}

/** The day to try again if today's attempt gets no answer, or undefined at the cadence's end. An empty cadence never ends. */
export function nextAttemptDay(
  unanswered: readonly Unanswered[],
  today: string,
  cadence: Cadence,
): string | undefined {
  const wait = cadence.length > 0 ? cadence[attemptNumber(unanswered, today) - 1]?.days : 1;
  return wait === undefined ? undefined : addBusinessDays(today, wait);
}

/** The step whose message comes next, or -1 before any attempt. It keeps up with the attempts, and skips one that was sent. */
function stepToSend(unanswered: readonly Unanswered[]): number {
  const days = new Set<string>();
  let step = -1;
  for (const { day, isMessage } of unanswered) {
    days.add(day);
    step = Math.max(days.size - 1, isMessage ? step + 1 : step);
  }
  return step;
}

/** The cadence's message for someone who is being chased, and otherwise their meeting's or their stage's. A closed or opted-out person has none. */
export function nextMessage(
  person: Person,
  unanswered: readonly Unanswered[],
  { cadence, messages }: Playbook,
): string {
  if (!isOpen(person) || isOptedOut(person)) return '';
  if (arrangedMeeting(person)?.state === 'scheduled') return messages.meeting;
  const step = Math.min(stepToSend(unanswered), cadence.length - 1);
  const stage = stageOf(person);
  const ofStage = Object.hasOwn(messages, stage) ? messages[stage as MessageName] : '';
  return cadence[step]?.message || ofStage;
}
