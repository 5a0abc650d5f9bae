import { addDays, isDay } from '../formats/time';
import { type Stage, stageOf, STAGES, type Worked, workText } from './work';
import type { WorkFieldName } from './work-fields';

/** Lei 13.966/2019: the disclosure document (COF) comes at least this long before any contract. */
const COF_DAYS = 10;

export function earliestSigning(person: Worked): string | undefined {
  const delivered = workText(person, 'cofDate');
  return isDay(delivered) ? addDays(delivered, COF_DAYS) : undefined;
}

/** Whether their contract, dated `today` unless it has a date, lacks a COF delivered in time. */
export function signsTooEarly(person: Worked, today: string): boolean {
  const earliest = earliestSigning(person);
  return !earliest || (workText(person, 'contractDate') || today) < earliest;
}

/** Why a delivery or a signing cannot have been on this day, if it cannot. A COF may be planned for a later one. */
export function doubtAbout(
  field: WorkFieldName,
  day: string,
  { arrived, today }: { arrived: string; today: string },
): 'beforeArrival' | 'future' | undefined {
  if (!isDay(day) || (field !== 'cofDate' && field !== 'contractDate')) return undefined;
  if (day < arrived) return 'beforeArrival';
  return field === 'contractDate' && day > today ? 'future' : undefined;
}

/** False for a stage that this build does not know, so that no rule moves a person on from one. */
export function isBefore(stage: string, other: Stage): boolean {
  return STAGES.slice(0, STAGES.indexOf(other)).includes(stage as Stage);
}

/** A lost person counts where they were before. Where that is not said, a COF's date shows how far they came. */
export function furthestStage(person: Worked): Stage {
  const isLost = stageOf(person) === 'lost';
  const at = isLost ? workText(person, 'lostFrom') : stageOf(person);
  const known = STAGES.slice(1, -1).find((stage) => stage === at);
  return known ?? (isLost && workText(person, 'cofDate') ? 'cof' : 'new');
}

export function hasReached(person: Worked, stage: Stage): boolean {
  return STAGES.indexOf(furthestStage(person)) >= STAGES.indexOf(stage);
}
