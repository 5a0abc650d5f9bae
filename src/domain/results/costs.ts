import { groupBy } from '../group-by';
import { adsRowOf, oneSpelling } from '../people/source-names';
import { daysIn, spanAround, untilToday } from './periods';
import type { Period } from './results';
import { type Arrival, FAIRS_SOURCE, rowOfArrival, type Spend, type SpendKind } from './spend';

/** The spend, and what it is divided by. */
export const COST_COLUMNS = ['spend', 'leads', 'meeting', 'contract'] as const;

/** What a row of the results cost in a period. */
export interface Cost {
  /** In reais. Undefined where nothing was entered, which is not the same as zero. */
  amount?: number;
  /** A campaign's, as it was written. */
  name?: string;
  /** Part of it is a share of a month. */
  isShare: boolean;
  /** The months in which it brought leads that were paid for, with no spend entered for them. */
  missing: string[];
  /** The leads that lack spend, if other leads of the row have some in the same month. */
  unpaid?: readonly Arrival[];
}

export interface Costs {
  /** Only the rows that have spend, or lack it. */
  rows: Map<string, Cost>;
  /** All the period's spend, however the rows are grouped. */
  total: Cost;
}

export interface Counting {
  spend: readonly Spend[];
  /** Those of the period. */
  arrivals: readonly Arrival[];
  /** The keys of the table by source, whose spelling the costs take. */
  sources?: readonly string[];
  period: Period;
  today: string;
  fairs: readonly { id: string; days: readonly { date: string }[] }[];
}

type Share = Pick<Spend, 'month' | 'kind' | 'key' | 'source' | 'amount'> & {
  name?: string;
  isShare?: boolean;
};

const sumOf = (lines: readonly Share[]): number =>
  lines.reduce((sum, { amount }) => sum + amount, 0);

/**
 * The part of each amount that falls in the period. A month's is spread evenly over its days
 * so far, and a fair's over the days on which it was held in that month, if there are any.
 */
function sharesOf({ spend, period, today, fairs }: Counting): Share[] {
  const { from = '', to = '9999' } = period;
  return [...groupBy(spend, ({ month }) => month)].flatMap(([month, lines]) => {
    if (month < from.slice(0, 7) || `${month}-01` > to) return [];
    const monthDays = daysIn(untilToday(spanAround(`${month}-01`, 'month'), today));
    return lines.flatMap((line) => {
      const fair = line.kind === 'event' ? fairs.find(({ id }) => id === line.key) : undefined;
      const held = fair?.days.flatMap(({ date }) => (date.startsWith(month) ? date : []));
      const days = held?.length ? held : monthDays;
      const share = days.filter((day) => day >= from && day <= to).length / days.length;
      return share > 0 ? { ...line, amount: line.amount * share, isShare: share < 1 } : [];
    });
  });
}

/**
 * What each source cost in each month. Its own amount includes its campaigns and fairs, so it
 * is the larger of the two. An amount for Meta Ads also includes a campaign paid in Instagram.
 */
export function spendBySource(lines: readonly Share[]): Share[] {
  return [...groupBy(lines, ({ month }) => month)].flatMap(([month, all]) => {
    const own = new Map(all.flatMap((line) => (line.kind === 'source' ? [[line.key, line]] : [])));
    const payer = ({ source }: Share): string =>
      [source, adsRowOf(source) ?? source].find((key) => own.has(key)) ?? source;
    return [...groupBy(all, payer)].map(([key, paid]) => ({
      month,
      kind: 'source' as const,
      key,
      source: key,
      amount: Math.max(
        own.get(key)?.amount ?? 0,
        sumOf(paid.filter((line) => line !== own.get(key))),
      ),
      isShare: paid.some(({ isShare }) => isShare),
    }));
  });
}

function costOf(lines: readonly Share[] | undefined, lacking: readonly Arrival[] = []): Cost {
  return {
    amount: lines?.length ? Math.round(sumOf(lines) * 100) / 100 : undefined,
    name: lines?.at(-1)?.name || undefined,
    isShare: lines?.some(({ isShare }) => isShare) ?? false,
    missing: [...new Set(lacking.map(({ month }) => month))].sort(),
  };
}

/** A lead was paid for if it came by an ad or a fair's stand, or by a source or campaign that has ever cost something. */
export function costsOf(counting: Counting, kind: SpendKind): Costs {
  const spell = oneSpelling(counting.sources ?? []);
  const spend = counting.spend.map((line) => {
    const source = spell(line.source);
    return { ...line, source, key: line.kind === 'source' ? source : line.key };
  });
  const arrivals = counting.arrivals.map((came) => ({ ...came, source: spell(came.source) }));
  const shares = sharesOf({ ...counting, spend });
  const everPaid = new Set(
    spend.flatMap((line) => (line.amount ? `${line.kind} ${line.key}` : [])),
  );
  const entered = new Set(shares.map((line) => `${line.month} ${line.kind} ${line.key}`));
  const paidFairs = new Set(shares.flatMap((line) => (line.kind === 'event' ? line.key : [])));

  const isPaid = ({ source, campaign, event }: Arrival): boolean =>
    adsRowOf(source) === source ||
    (source === FAIRS_SOURCE && event !== '') ||
    everPaid.has(`source ${source}`) ||
    everPaid.has(`campaign ${campaign.toLowerCase()}`);
  // Bookings come weeks before a fair, so its cost may be in any month of the period.
  const has = (arrival: Arrival, by: SpendKind): boolean =>
    by === 'event'
      ? paidFairs.has(arrival.event)
      : entered.has(`${arrival.month} ${by} ${rowOfArrival(arrival, by)}`);
  const isUncovered = (arrival: Arrival): boolean =>
    isPaid(arrival) &&
    !has(arrival, 'source') &&
    !has(arrival, 'campaign') &&
    !(arrival.source === FAIRS_SOURCE && has(arrival, 'event'));
  const lacks = {
    source: isUncovered,
    // The kiosk's QR code names its fair as a campaign.
    campaign: (arrival) =>
      isPaid(arrival) && arrival.source !== FAIRS_SOURCE && !has(arrival, 'campaign'),
    event: (arrival) => !has(arrival, 'event'),
  } satisfies Record<SpendKind, (arrival: Arrival) => boolean>;

  const sources = spendBySource(shares);
  const own = kind === 'source' ? sources : shares.filter((line) => line.kind === kind);
  const spent = groupBy(own, ({ key }) => key);
  const lacking = groupBy(arrivals.filter(lacks[kind]), (arrival) => rowOfArrival(arrival, kind));
  const keys = [...new Set([...spent.keys(), ...lacking.keys()])].filter(Boolean);
  function costOfRow(key: string): Cost {
    const [lines, unpaid] = [spent.get(key), lacking.get(key)];
    const isPartly = unpaid?.some(({ month }) => lines?.some((line) => line.month === month));
    return { ...costOf(lines, unpaid), unpaid: isPartly ? unpaid : undefined };
  }
  const months = new Set(shares.map(({ month }) => month));
  return {
    rows: new Map(keys.map((key) => [key, costOfRow(key)])),
    total: costOf(
      sources,
      arrivals.filter((arrival) => isUncovered(arrival) || !months.has(arrival.month)),
    ),
  };
}

/** Undefined where there is no spend, or nobody to divide it by. Cents matter only in small amounts. */
export function costEach(amount: number | undefined, people: number): number | undefined {
  if (amount === undefined || people === 0) return undefined;
  const each = amount / people;
  return each < 100 ? Math.round(each * 100) / 100 : Math.round(each);
}
