import type { Activity } from '../capture/lead';
import { addDays, isDay } from '../formats/time';
import { type History, historyOf } from '../people/history';
import { isClosing, type Stage, stageOf, STAGES, type Worked, workText } from './work';
import type { WorkFieldName } from './work-fields';

/** Lei 13.966/2019: the disclosure document (COF) comes at least this long before a contract, a pre-contract or any fee. */
export const COF_DAYS = 10;

/** The days on which a candidate binds themselves or pays. */
const COMMITMENTS = ['preContractDate', 'contractDate'] as const;
type Commitment = (typeof COMMITMENTS)[number];

export function isCommitment(field: string): field is Commitment {
  return COMMITMENTS.includes(field as Commitment);
}

/** The first day on which anything may be signed or paid, after a delivery on this one. */
export function signingFrom(delivered: string): string {
  return addDays(delivered, COF_DAYS);
}

export function earliestSigning(person: Worked): string | undefined {
  const delivered = workText(person, 'cofDate');
  return isDay(delivered) ? signingFrom(delivered) : undefined;
}

/** Whether signing or paying on this day lacks a COF delivered in time. */
export function isTooEarly(person: Worked, day: string): boolean {
  const earliest = earliestSigning(person);
  return !earliest || day < earliest;
}

/** Whether their contract, dated `today` unless it has a date, lacks a COF delivered in time. */
export function signsTooEarly(person: Worked, today: string): boolean {
  return isTooEarly(person, workText(person, 'contractDate') || today);
}

/** What they have signed or paid too soon. A contract counts only while they are at its stage. */
export function earlyCommitments(person: Worked, today: string): Commitment[] {
  const paid = workText(person, 'preContractDate');
  const isEarly = {
    preContractDate: isDay(paid) && isTooEarly(person, paid),
    contractDate: stageOf(person) === 'contract' && signsTooEarly(person, today),
  };
  return COMMITMENTS.filter((field) => isEarly[field]);
}

/** Why a signing or a payment cannot have been on this day, if it cannot. */
export function doubtAbout(
  field: WorkFieldName,
  day: string,
  { arrived, today }: { arrived: string; today: string },
): 'beforeArrival' | 'future' | undefined {
  if (!isDay(day) || !isCommitment(field)) return undefined;
  if (day < arrived) return 'beforeArrival';
  return day > today ? 'future' : undefined;
}

/** False for a stage that this build does not know, so that no rule moves a person on from one. */
export function isBefore(stage: string, other: Stage): boolean {
  return STAGES.slice(0, STAGES.indexOf(other)).includes(stage as Stage);
}

/**
 * A lost person counts where they were before, but never as a contract: that was a mistake, or has been undone.
 * Where it is not said, a COF's date shows how far they came.
 */
export function furthestStage(person: Worked): Stage {
  if (stageOf(person) === 'lost') return openStage(workText(person, 'lostFrom'), person);
  return STAGES.find((stage) => stage === stageOf(person)) ?? 'new';
}

function openStage(stage: string | undefined, person: Worked): Stage {
  const known = STAGES.slice(1).find((other) => other === stage && !isClosing(other));
  return known ?? (workText(person, 'cofDate') ? 'cof' : 'new');
}

/** The stage to remember for someone who is lost now. From a contract, it is the one that they had before it. */
export function stageLostFrom(person: Worked & History & { activities?: Activity[] }): Stage {
  if (stageOf(person) !== 'contract') return furthestStage(person);
  const { stages } = person.activities ? historyOf(person.activities) : person;
  return openStage(stages?.findLast(([, stage]) => !isClosing(stage))?.[1], person);
}

export function hasReached(person: Worked, stage: Stage): boolean {
  return STAGES.indexOf(furthestStage(person)) >= STAGES.indexOf(stage);
}
