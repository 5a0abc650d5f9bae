import { addDays, isDay } from '../formats/time';
import { type Stage, stageOf, STAGES, type Work, type Worked, workText } from './work';

/** Lei 13.966/2019: the disclosure document (COF) comes at least this long before any contract. */
const COF_DAYS = 10;

export function earliestSigning(lead: Worked): string | undefined {
  const delivered = workText(lead, 'cofDate');
  return isDay(delivered) ? addDays(delivered, COF_DAYS) : undefined;
}

/** Whether its contract, dated `today` unless it has a date, lacks a COF delivered in time. */
export function signsTooEarly(lead: Worked, today: string): boolean {
  const earliest = earliestSigning(lead);
  return !earliest || (workText(lead, 'contractDate') || today) < earliest;
}

/** A lost lead counts where it was before. Where it does not say, a COF's date shows how far it came. */
export function furthestStage(lead: Worked): Stage {
  if (stageOf(lead) !== 'lost') return stageOf(lead);
  const from = STAGES.slice(1, -1).find((stage) => stage === workText(lead, 'lostFrom'));
  return from ?? (workText(lead, 'cofDate') ? 'cof' : 'new');
}

export function hasReached(lead: Worked, stage: Stage): boolean {
  return STAGES.indexOf(furthestStage(lead)) >= STAGES.indexOf(stage);
}

const DATED_STAGES = [
  ['cof', 'cofDate'],
  ['contract', 'contractDate'],
] as const;

/**
 * A move to a stage dates the delivery or the signing today, unless that has a date already. A move
 * back before it takes a past date away: left over from a slip, it would silence the legal warning.
 */
export function stageChange(lead: Worked, stage: Stage, today: string, reason?: string): Work {
  const lostFrom = stage === 'lost' ? furthestStage(lead) : null;
  const change: Work = { stage, lostReason: reason ?? null, lostFrom };
  for (const [dated, field] of DATED_STAGES) {
    const day = workText(lead, field);
    if (stage === dated) change[field] = day || today;
    else if (STAGES.indexOf(stage) < STAGES.indexOf(dated) && day && day <= today)
      change[field] = null;
  }
  return change;
}

/** A delivery that has happened also moves a lead that is at an earlier stage. */
export function deliveryChange(lead: Worked, day: string, today: string): Work {
  const behind = STAGES.indexOf(stageOf(lead)) < STAGES.indexOf('cof');
  return { cofDate: day || null, ...(day && day <= today && behind && { stage: 'cof' }) };
}
