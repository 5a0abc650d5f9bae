import type { Activity } from '../capture/lead';
import { receivedCofs } from '../cof/progress';
import { dayNumber, dayNumberAt } from '../formats/day-numbers';
import { takenBack } from '../pipeline/activities';
import { stageOf } from '../pipeline/work';
import type { PersonSummary } from './summary';

/** What lists and results need of a person's activities. Times are in milliseconds, oldest first. */
export interface History {
  /** Each change of stage. One that is `undated` came in an import, which did not say when it had happened. */
  stages?: [at: number, stage: string, undated?: true][];
  /** When someone on the team last recorded anything but a change of owner. */
  workedAt?: number;
  /** The day's number of each attempt that stands. */
  calls?: number[];
  /** The day's number of each arranged meeting that they came to. Their work holds only the latest meeting. */
  met?: number[];
  /** The day's number of each receipt of the COF. */
  receipts?: number[];
}

/** The last word on each day decides. */
function attendedDays(activities: readonly Activity[]): number[] {
  const told = activities.filter(({ kind }) => kind === 'meeting');
  const states = new Map(told.map(({ data }) => [data.meetingDate, data.meeting]));
  return [...states].flatMap(([day, state]) => (state === 'attended' && dayNumber(day)) || []);
}

export function historyOf(activities: readonly Activity[]): History {
  const gone = takenBack(activities);
  const history: History = {};
  for (const { id, kind, data, at, author_id, unsent } of activities) {
    if (gone.has(id) || kind === 'take_back') continue;
    // A change that is still unsent has the kind `change`, whatever its fields.
    if (typeof data.stage === 'string' && (kind === 'stage' || (unsent && kind === 'change')))
      (history.stages ??= []).push(
        data.undated ? [Date.parse(at), data.stage, true] : [Date.parse(at), data.stage],
      );
    if (kind === 'call') (history.calls ??= []).push(dayNumberAt(Date.parse(at)));
    if ((author_id || unsent) && !('owner_id' in data)) history.workedAt = Date.parse(at);
  }
  const receipts = receivedCofs(activities).map(({ day }) => day);
  if (receipts.length > 0) history.receipts = receipts;
  const met = attendedDays(activities);
  return met.length > 0 ? { ...history, met } : history;
}

/** A summary's history after an unsent change to these fields, made at `at`. */
export function historyAfter(
  { stages, workedAt }: History,
  fields: Record<string, unknown>,
  at: number,
): History {
  const { stage } = fields;
  const moves = typeof stage === 'string' && stage !== stages?.at(-1)?.[1];
  return {
    stages: moves ? [...(stages ?? []), [at, stage]] : stages,
    workedAt: 'owner_id' in fields ? workedAt : at,
  };
}

/** When they came to their stage. With no record of that, it is when they arrived. */
export function stageSince(person: PersonSummary, stage = stageOf(person)): number {
  // The board asks this of everyone, and their latest change is nearly always the one.
  const latest = person.stages?.at(-1);
  if (latest?.[1] === stage) return latest[0];
  return person.stages?.findLast(([, reached]) => reached === stage)?.[0] ?? person.at;
}
