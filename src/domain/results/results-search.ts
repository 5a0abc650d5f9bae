import { addDays, isDay } from '../formats/time';
import type { Span, Unit } from './periods';
import type { Group, Period } from './results';

// The router loads this file for every visitor, so it imports only types from the counting code.
export const GROUPS: readonly Group[] = ['source', 'campaign', 'event', 'model', 'owner'];
const PERIODS = ['week', 'month', 'quarter', 'all', 'dates'] as const;
const DAYS = { week: 7, month: 30, quarter: 90 };

/** What the page shows. It lives in the address, so that Back from a figure's leads finds it again. */
export interface ResultsSearch extends Period {
  /** Without these two, it is this month. `day` is any day of the week or month. */
  unit?: Unit;
  day?: string;
  /** The rest is about the table by origin, which follows the page unless it has a `period`. */
  by?: Group;
  period?: (typeof PERIODS)[number];
}

export function readResultsSearch(raw: Record<string, unknown>): ResultsSearch {
  const day = (value: unknown): string | undefined =>
    typeof value === 'string' && value.startsWith('20') && isDay(value) ? value : undefined;
  return {
    unit: raw.unit === 'week' ? 'week' : undefined,
    day: day(raw.day),
    by: GROUPS.find((group) => group === raw.by),
    period: PERIODS.find((period) => period === raw.period),
    from: day(raw.from),
    to: day(raw.to),
  };
}

/** The days of arrival that the table by origin covers. */
export function periodOf({ period, from, to }: ResultsSearch, shown: Span, today: string): Period {
  if (!period) return shown;
  if (period === 'dates') return { from, to };
  return period === 'all' ? {} : { from: addDays(today, 1 - DAYS[period]) };
}
