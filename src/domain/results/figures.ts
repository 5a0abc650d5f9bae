import { dayNumber } from '../formats/day-numbers';
import { formatDay } from '../formats/time';
import { inLanguage } from '../language';
import type { Labels } from '../people/labels';
import { oneSpelling } from '../people/source-names';
import type { LeadSummary, PersonSummary } from '../people/summary';
import { hasReached } from '../pipeline/stage-rules';
import { bookingStateOf } from '../pipeline/work';
import type { Owner } from '../team/team';
import { countedLeads, isCounted } from './counted';
import { type Measure, MEASURES, type Part, PARTS } from './measures';
import { names, partName } from './names';
import { formatSpan } from './periods';
import { type Group, MILESTONES, type Period, type Result, rowOf } from './results';
import { GROUPS } from './results-search';

/** Someone passes one of these if a lead of theirs that came in the period and the group does. */
const BY_ARRIVAL = {
  leads: () => true,
  bookings: (_, { booking }) => booking !== undefined,
  attended: (_, lead) => lead.booking !== undefined && bookingStateOf(lead) === 'attended',
  ...(Object.fromEntries(
    MILESTONES.map((stage) => [
      `reached-${stage}`,
      (person: PersonSummary, lead: LeadSummary) => lead === person && hasReached(person, stage),
    ]),
  ) as Record<`reached-${(typeof MILESTONES)[number]}`, ArrivalTest>),
} satisfies Record<string, ArrivalTest>;

type ArrivalTest = (person: PersonSummary, lead: LeadSummary) => boolean;
type Arrival = keyof typeof BY_ARRIVAL;

/** The people behind one number of the results. With `by`, only those whose part or group is `key`. */
export interface Figure extends Period {
  measure: Measure | Arrival;
  by?: Part | Group;
  key?: string;
}

const isArrival = (measure: string): measure is Arrival => Object.hasOwn(BY_ARRIVAL, measure);

/** As it goes in an address: `contracts_2026-12-01_2026-12-31_owner.<id>`. The key comes last, so it may be any text. */
export function writeFigure({ measure, from = '', to = '', by, key = '' }: Figure): string {
  return [measure, from, to, ...(by ? [`${by}.${key}`] : [])].join('_');
}

/** One cell of the table by origin. */
export function originFigure(
  column: 'leads' | (typeof MILESTONES)[number],
  { key, owner_id }: Result,
  by: Group,
  period: Period,
): Figure {
  const measure = column === 'leads' ? column : (`reached-${column}` as const);
  return key === null ? { measure, ...period } : { measure, ...period, by, key: owner_id ?? key };
}

function readFigure(text: string): Figure | undefined {
  const [, measure = '', from, to, by, key] =
    /^([a-z-]+)_([\d-]+)?_([\d-]+)?(?:_([a-z]+)\.(.*))?$/s.exec(text) ?? [];
  if (!isArrival(measure) && !Object.hasOwn(MEASURES, measure)) return undefined;
  const groups: readonly string[] = isArrival(measure)
    ? GROUPS
    : MEASURES[measure as Measure].parts;
  const hasDays = [from, to].every((day) => !day || dayNumber(day) !== undefined);
  if (!hasDays || (from && to && from > to) || (by && !groups.includes(by))) return undefined;
  return { measure, from, to, by, key } as Figure;
}

/** Whether a figure counts a person. Nothing has happened after `today`, and a text that is no figure counts nobody. */
export function behindFigure(figure: string, today: string): (person: PersonSummary) => boolean {
  const read = readFigure(figure);
  if (!read) return () => false;
  const { measure, from = '', to = '9999', by, key } = read;
  if (isArrival(measure)) {
    const spell = by === 'source' ? oneSpelling([key ?? '']) : String;
    const passes = (person: PersonSummary, lead: LeadSummary): boolean =>
      lead.day >= from &&
      lead.day <= to &&
      (!by || spell(rowOf(person, lead, by as Group)) === key) &&
      BY_ARRIVAL[measure](person, lead);
    return (person) =>
      isCounted(person) && countedLeads(person).some((lead) => passes(person, lead));
  }
  const first = dayNumber(from) ?? -Infinity;
  const last = dayNumber(to < today ? to : today.slice(0, 10)) ?? Infinity;
  const isInside = (day: number): boolean => day >= first && day <= last;
  return (person) =>
    isCounted(person) &&
    MEASURES[measure].days(person).some(isInside) &&
    (!by || PARTS[by as Part](person) === key);
}

/** In words: "Contratos · dezembro de 2026 · Ana". */
export function figureName(figure: string, labels: Labels, members: readonly Owner[]): string {
  const { language } = labels;
  const t = inLanguage(names, language);
  const read = readFigure(figure);
  if (!read) return t.unknown;
  const { measure, from, to, by, key = '' } = read;
  const days =
    from && to
      ? formatSpan({ from, to }, language)
      : (from && t.since(formatDay(from, language))) || (to && t.until(formatDay(to, language)));
  const part = by && partName({ by, key }, labels, members);
  return [t.measures[measure], days, part].filter(Boolean).join(' · ');
}
