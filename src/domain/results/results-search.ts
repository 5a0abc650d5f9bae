import { addDays, isDay } from '../formats/time';
import type { Group, Period } from './results';

// The router loads this file for every visitor, so it imports only types from the counting code.
const GROUPS: Group[] = ['source', 'campaign', 'event', 'model', 'owner'];
/** Besides the last 30 days. */
const PERIODS = ['week', 'quarter', 'all', 'dates'] as const;
const DAYS = { week: 7, month: 30, quarter: 90 };

/** What the table shows. It lives in the address, so that Back from a cell's leads finds it again. */
export interface ResultsSearch extends Period {
  by?: Group;
  period?: (typeof PERIODS)[number];
}

export function readResultsSearch(raw: Record<string, unknown>): ResultsSearch {
  const day = (value: unknown): string | undefined =>
    typeof value === 'string' && isDay(value) ? value : undefined;
  return {
    by: GROUPS.find((group) => group === raw.by),
    period: PERIODS.find((period) => period === raw.period),
    from: day(raw.from),
    to: day(raw.to),
  };
}

export function periodOf({ period, from, to }: ResultsSearch, today: string): Period {
  if (period === 'dates') return { from, to };
  return period === 'all' ? {} : { from: addDays(today, 1 - DAYS[period ?? 'month']) };
}
