import * as v from 'valibot';
import { dayNumber, numberedDay } from '../formats/day-numbers';
import type { PersonSummary } from '../people/summary';
import { workText } from '../pipeline/work';
import { isCounted } from './counted';
import { type Measure, MEASURES, type Part, PARTS } from './measures';
import type { Span } from './periods';
import { median } from './results';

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

interface Tally {
  add: (person: PersonSummary) => void;
  lines: () => Line[];
}

function count(line: Line, amount: number | undefined): void {
  line.people += 1;
  if (amount !== undefined) line.amount = (line.amount ?? 0) + amount;
}

function tallyOf(measure: Measure, span: Span): Tally {
  const { days: daysOf, parts, adds, took } = MEASURES[measure];
  const [first = Infinity, last = -Infinity] = [dayNumber(span.from), dayNumber(span.to)];
  const total: Line = { measure, by: '', key: '', people: 0 };
  const byPart = parts.map((by) => ({ by, lines: new Map<string, Line>() }));
  const perDay = new Map<number, number>();
  const durations: number[] = [];

  function add(person: PersonSummary): void {
    const days = daysOf(person);
    let times = 0;
    for (let at = 0; at < days.length; at += 1) {
      const day = days[at]!;
      if (day < first || day > last) continue;
      times += 1;
      if (!took && days.indexOf(day) === at) perDay.set(day, (perDay.get(day) ?? 0) + 1);
    }
    if (times === 0) return;
    const amount = adds?.(person, times);
    count(total, amount);
    for (const { by, lines } of byPart) {
      const key = PARTS[by](person);
      if (!lines.has(key)) {
        const name = (by === 'owner' && key && workText(person, 'owner')) || undefined;
        lines.set(key, { measure, by, key, name, people: 0 });
      }
      count(lines.get(key)!, amount);
    }
    const duration = took?.(person);
    if (duration !== undefined) durations.push(duration);
  }

  function finish(): Line[] {
    if (total.people === 0) return [];
    if (took) total.amount = median(Float64Array.from(durations)) ?? undefined;
    const counted = [total, ...byPart.flatMap(({ lines }) => [...lines.values()])];
    // Adding cents in binary leaves crumbs.
    for (const line of counted) if (line.amount) line.amount = Math.round(line.amount * 100) / 100;
    const daily = [...perDay].map(([day, people]) => ({
      measure,
      by: 'day',
      key: numberedDay(day),
      people,
    }));
    return [...counted, ...daily];
  }

  return { add, lines: finish };
}

/** It reads each person once, since fetching 50,000 from memory costs more than counting them. */
export function reportOf(people: readonly PersonSummary[], span: Span): Report {
  const tallies = (Object.keys(MEASURES) as Measure[]).map((measure) => tallyOf(measure, span));
  for (const person of people) {
    if (isCounted(person)) for (const { add } of tallies) add(person);
  }
  return tallies.flatMap(({ lines }) => lines());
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
