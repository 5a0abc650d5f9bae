import * as v from 'valibot';
import { dayNumber, numberedDay } from '../formats/day-numbers';
import type { PersonSummary } from '../people/summary';
import { workText } from '../pipeline/work';
import { type Measure, MEASURES, type Part, PARTS } from './measures';
import type { Span } from './periods';
import { median } from './results';
import { isCounted } from './totals';

export const lineSchema = v.object({
  measure: v.string(),
  /** Empty for the measure's total. Otherwise `day` or a part, and `key` says which. */
  by: v.string(),
  key: v.string(),
  /** By owner, their name. */
  name: v.optional(v.string()),
  people: v.number(),
  /** The number of attempts, the contracts' value in reais, or the median days that a stage took. */
  amount: v.optional(v.number()),
});

export type Line = v.InferOutput<typeof lineSchema>;

/** What happened in a period. A figure that counts nobody has no line. The server gives marketing the same. */
export type Report = Line[];

function linesFor(measure: Measure, people: readonly PersonSummary[], span: Span): Line[] {
  const { days: daysOf, parts, adds, took } = MEASURES[measure];
  const [first = Infinity, last = -Infinity] = [dayNumber(span.from), dayNumber(span.to)];
  const isInside = (day: number): boolean => day >= first && day <= last;
  const lines = new Map<string, Line>();
  const perDay = new Map<number, number>();
  const durations: number[] = [];

  function count(by: string, key: string, amount: number | undefined): Line {
    const line = lines.get(`${by} ${key}`) ?? { measure, by, key, people: 0 };
    if (line.people++ === 0) lines.set(`${by} ${key}`, line);
    if (amount !== undefined) line.amount = (line.amount ?? 0) + amount;
    return line;
  }

  for (const person of people) {
    const all = daysOf(person);
    if (!all.some(isInside)) continue;
    const days = all.filter(isInside);
    const amount = adds?.(person, days);
    count('', '', amount);
    for (const part of parts) {
      const line = count(part, PARTS[part](person), amount);
      if (part === 'owner' && line.key) line.name ??= workText(person, 'owner') || undefined;
    }
    if (!took) for (const day of new Set(days)) perDay.set(day, (perDay.get(day) ?? 0) + 1);
    const duration = took?.(person);
    if (duration !== undefined) durations.push(duration);
  }

  const counted = [...lines.values()];
  // Adding cents in binary leaves crumbs.
  for (const line of counted) if (line.amount) line.amount = Math.round(line.amount * 100) / 100;
  if (took && counted[0]) counted[0].amount = median(Float64Array.from(durations)) ?? undefined;
  const daily = [...perDay].map(([day, total]) => ({
    measure,
    by: 'day',
    key: numberedDay(day),
    people: total,
  }));
  return [...counted, ...daily];
}

export function reportOf(all: readonly PersonSummary[], span: Span): Report {
  const people = all.filter(isCounted);
  return (Object.keys(MEASURES) as Measure[]).flatMap((measure) => linesFor(measure, people, span));
}

/** A measure's total, or one part of it. */
export function lineOf(report: Report, measure: Measure, by = '', key = ''): Line {
  const found = report.find(
    (line) => line.measure === measure && line.by === by && line.key === key,
  );
  return found ?? { measure, by, key, people: 0 };
}

/** The largest first. */
export function partsOf(report: Report, measure: Measure, by: Part): Line[] {
  return report
    .filter((line) => line.measure === measure && line.by === by)
    .sort((a, b) => b.people - a.people || a.key.localeCompare(b.key));
}
