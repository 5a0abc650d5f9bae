import { addDays } from '../formats/time';
import { STAGES } from '../pipeline/work';
import type { Totals } from './totals';

export type Tally = [key: string, count: number][];

export function sumOf(tally: Tally): number {
  return tally.reduce((sum, [, count]) => sum + count, 0);
}

export function countOf({ stage }: Totals): number {
  return sumOf(Object.entries(stage));
}

/** The largest first. */
export function ranked(counts: Record<string, number>): Tally {
  return Object.entries(counts).sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
}

/** The `days` São Paulo days up to today, the empty ones included. */
export function byDay(totals: Totals, today: string, days: number): Tally {
  return Array.from({ length: days }, (_, at) => {
    const day = addDays(today, at + 1 - days);
    return [day, totals.day[day] ?? 0];
  });
}

/** How many reached each stage or went past it, lost since or not, and then how many are lost. */
export function funnel({ stage, reached }: Totals): Tally {
  const stopped: Tally = STAGES.slice(0, -1).map((name) => [name, reached[name] ?? 0]);
  const passed: Tally = stopped.map(([name], at) => [name, sumOf(stopped.slice(at))]);
  return [...passed, ['lost', stage.lost ?? 0]];
}
