import { isDay } from '../formats/time';
import type { MeetingPlan } from './meetings';
import type { NextStep } from './next-step';

/** Enough for the longest links to a video call. */
export const PLACE_LIMIT = 500;

/** The field that stops a plan from being stored, if one does. Only a meeting needs a time. */
export function planProblem(
  kind: NextStep['kind'],
  { day, time }: MeetingPlan,
  today: string,
): 'day' | 'time' | undefined {
  if (!isDay(day) || day < today) return 'day';
  return kind === 'meeting' && !time ? 'time' : undefined;
}
