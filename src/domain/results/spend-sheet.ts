import { parseAmount } from '../formats/amount';
import { foldText } from '../formats/words';
import { groupBy } from '../group-by';
import {
  adsRowOf,
  foldedSource,
  oneSpelling,
  plainName,
  SOURCES,
  SOURCES_BY_NAME,
} from '../people/source-names';
import { readingsOf, writeAmount } from './pasted-spend';
import {
  type Arrival,
  FAIRS_SOURCE,
  MOST_SPEND,
  rowOfArrival,
  type Spend,
  SPEND_KINDS,
  type SpendChange,
  type SpendKind,
} from './spend';

// A month's spend as a form.

/** One source, campaign or fair that can be given an amount. */
export interface SheetLine extends Pick<Spend, 'kind' | 'key' | 'name'> {
  /** Where it is paid. For a campaign it is a guess, or empty. */
  source: string;
  leads: number;
  /** Whether it is on the form before anyone asks for it. */
  isListed: boolean;
  saved?: Spend;
}

/** What someone has typed on a line, and what was saved there when they began. */
export interface Typed {
  line: SheetLine;
  amount: string;
  source: string;
  seen: SpendChange['seen'];
}

export const idOf = ({ kind, key }: Pick<Spend, 'kind' | 'key'>): string =>
  `${kind} ${kind === 'source' ? foldedSource(key) : key}`;

export function newLine(kind: SpendKind, name: string): SheetLine {
  const key = kind === 'campaign' ? name.toLowerCase() : name;
  const source = { source: key, campaign: '', event: FAIRS_SOURCE }[kind];
  return { kind, key, name: kind === 'campaign' ? name : '', source, leads: 0, isListed: false };
}

interface Known {
  month: string;
  spend: readonly Spend[];
  /** That month's. */
  arrivals: readonly Arrival[];
  /** The tags of the site's campaign pages. */
  pages: readonly string[];
  fairs: readonly { id: string; days: readonly { date: string }[] }[];
}

/** Everything that has a name, with the most leads first. Listed are those that are likely to have cost something. */
export function sheetOf({ month, spend, pages, fairs, ...known }: Known): SheetLine[] {
  const spell = oneSpelling(
    [spend, known.arrivals].flatMap((all) => all.map(({ source }) => source).sort()),
  );
  const arrivals = known.arrivals.map((came) => ({ ...came, source: spell(came.source) }));
  const lines = new Map<string, SheetLine>();
  function line(kind: SpendKind, name: string, isListed: boolean): SheetLine {
    const made = newLine(kind, name);
    const held = lines.get(idOf(made)) ?? made;
    held.isListed ||= isListed;
    return lines.set(idOf(held), held).get(idOf(held))!;
  }

  for (const key of ['Google Ads', 'Meta Ads']) line('source', key, true);
  for (const kind of SPEND_KINDS) {
    // The kiosk's QR code names its fair as a campaign.
    const own = arrivals.filter(({ source }) => kind !== 'campaign' || source !== FAIRS_SOURCE);
    for (const [key, came] of groupBy(own, (arrival) => rowOfArrival(arrival, kind))) {
      if (!key) continue;
      const listed = line(kind, came[0]![kind], kind !== 'source' || adsRowOf(key) === key);
      listed.leads = came.reduce((sum, { leads }) => sum + leads, 0);
      const sources = came.flatMap(({ source }) => source || []);
      listed.source ||= sources.find((source) => adsRowOf(source) === source) ?? sources[0] ?? '';
    }
  }
  for (const tag of pages) line('campaign', tag, true);
  for (const { id, days } of fairs)
    line(
      'event',
      id,
      days.some(({ date }) => date.startsWith(month)),
    );
  const lastMonth = spend.findLast((saved) => saved.month < month)?.month;
  for (const saved of spend) {
    const isRunning = saved.month === lastMonth && saved.kind !== 'event' && saved.amount > 0;
    const listed = line(saved.kind, saved.key, saved.month === month || isRunning);
    if (listed.name === listed.key) listed.name = saved.name || listed.name;
    if (saved.month <= month || !listed.source) listed.source = saved.source;
    if (saved.month === month) listed.saved = saved;
  }
  return [...lines.values()].sort((a, b) => b.leads - a.leads);
}

/** Where a campaign may be paid: the networks' ads first, and then every source that has a line. */
export function payersAmong(lines: readonly SheetLine[]): string[] {
  const ads = SOURCES.flatMap((source) => source.ads ?? []);
  return [...new Set([...ads, ...lines.flatMap(({ source }) => source || []), '(other)'])];
}

const loosely = (name: string): string => foldText(name).replace(/[\s\p{P}]/gu, '');

/**
 * The line that a pasted name stands for, if there is just one. `nameOf` gives a line's name on
 * screen. Money that went to a network bought its ads, so "Instagram" is Meta Ads.
 */
export function lineNamed(
  name: string,
  lines: readonly SheetLine[],
  nameOf: (line: SheetLine) => string,
  kind?: SpendKind,
): SheetLine | undefined {
  const known = SOURCES_BY_NAME.get(plainName(name));
  const source = known?.key ? newLine('source', known.ads ?? known.key) : undefined;
  const others = lines.filter((line) => !source || line.kind !== 'source');
  const among = others.filter((line) => !kind || line.kind === kind || line.kind === 'event');
  const named = (as: (text: string) => string): SheetLine[] =>
    among.filter((line) => [line.key, nameOf(line)].some((text) => as(text) === as(name)));
  const [lower, loose] = [named((text) => text.toLowerCase()), named(loosely)];
  const found = lower.length > 0 ? lower : loose;
  if (source && kind !== 'campaign')
    found.push(lines.find((line) => idOf(line) === idOf(source)) ?? source);
  const exact = found.filter((line) => nameOf(line) === name);
  return [exact, found].find(({ length }) => length === 1)?.[0];
}

export function seenOn({ saved }: SheetLine): Typed['seen'] {
  return saved ? { amount: saved.amount, source: saved.source } : null;
}

/** A line as it reads before anyone types on it. */
export function untouched(line: SheetLine): Typed {
  const amount = line.saved ? writeAmount(line.saved.amount) : '';
  return { line, amount, source: line.source, seen: seenOn(line) };
}

export type Problem = 'unreadable' | 'doubtful' | 'tooLarge' | 'noSource';

export function problemOf({ amount, source }: Typed): Problem | undefined {
  if (!amount.trim()) return undefined;
  if (readingsOf(amount)) return 'doubtful';
  const value = parseAmount(amount);
  if (value === undefined) return 'unreadable';
  if (value > MOST_SPEND) return 'tooLarge';
  return source ? undefined : 'noSource';
}

export function changeOf({ line: { kind, key, name }, amount, source, seen }: Typed): SpendChange {
  return { kind, key, name, source, amount: parseAmount(amount) ?? null, seen };
}

export function isSame(a: Pick<SpendChange, 'amount' | 'source'> | null, b: typeof a): boolean {
  const [one, other] = [a?.amount ?? null, b?.amount ?? null];
  return one === other && (one === null || a?.source === b?.source);
}
