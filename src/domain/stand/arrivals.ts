import type { Lead, Tombstone } from '../capture/lead';
import { groupBy } from '../group-by';
import { textOf } from '../people/summary';

type Gap = [from: number, to: number];

/** What one tablet took at one fair. */
export interface TabletArrivals {
  id: string;
  name?: string;
  event?: string;
  eventId?: string | null;
  /** Counts from 1 among the set-ups that share its name, if several do. */
  setUp?: number;
  arrived: number;
  /** What it took at all its fairs, which is what the tablet itself counts. */
  arrivedInAll: number;
  firstArrival: number;
  lastArrival?: number;
  /**
   * Running numbers that are missing below the tablet's highest. The server cannot know of later ones.
   * The numbers run on from fair to fair, so a gap between two fairs may be of either, and is in both.
   */
  gaps: Gap[];
}

type Row = Pick<Tombstone, 'context'> & Partial<Pick<Lead, 'created_at' | 'event_id'>>;

/** Ranges, not lists: anyone can submit a running number in the billions. */
function gapsIn(numbers: number[]): Gap[] {
  const sorted = [0, ...numbers].sort((a, b) => a - b);
  return sorted.flatMap((number, at): Gap[] => {
    const next = sorted[at + 1] ?? number;
    return next - number > 1 ? [[number + 1, next - 1]] : [];
  });
}

function numberOf({ context }: Row): number {
  return Number.isSafeInteger(context.device_number)
    ? Math.max(0, Number(context.device_number))
    : 0;
}

const isVisitor = ({ context }: Row): boolean => !context.test;

function summarise(id: string, rows: Row[], ofAllFairs: Row[]): TabletArrivals {
  const [visitors, allVisitors] = [rows.filter(isVisitor), ofAllFairs.filter(isVisitor)];
  const numbers = new Set(visitors.map(numberOf).filter(Boolean));
  const latest = rows
    .filter(({ context }) => context.device_name)
    .sort((a, b) => numberOf(a) - numberOf(b))
    .at(-1);
  const times = visitors.flatMap(({ created_at }) => (created_at ? [Date.parse(created_at)] : []));
  return {
    id,
    name: latest && String(latest.context.device_name),
    event: textOf((latest ?? rows[0])?.context.event),
    eventId: rows.find(({ event_id }) => event_id)?.event_id,
    arrived: visitors.length,
    arrivedInAll: allVisitors.length,
    firstArrival: rows.reduce(
      (first, row) => Math.min(first, Date.parse(row.created_at ?? '') || first),
      Infinity,
    ),
    lastArrival: times.length > 0 ? times.reduce((a, b) => Math.max(a, b)) : undefined,
    gaps: gapsIn(allVisitors.map(numberOf)).filter(
      ([from, to]) => numbers.has(from - 1) || numbers.has(to + 1),
    ),
  };
}

/**
 * An erased lead has only its fair's address, so it goes with the tablet's other leads at that
 * address. A lead that names no fair goes with the tablet's first.
 */
function byFair(rows: Row[]): Row[][] {
  const addressOf = ({ context }: Row): string => textOf(context.event);
  const ids = new Map(
    rows.flatMap((row) => (row.event_id ? [[addressOf(row), row.event_id]] : [])),
  );
  const fairOf = (row: Row): string => row.event_id ?? ids.get(addressOf(row)) ?? addressOf(row);
  const first = rows.map(fairOf).find(Boolean);
  return [...groupBy(rows, (row) => fairOf(row) || first).values()];
}

/**
 * Pass erased leads too: they did arrive, so they leave no gap. A tablet that has only sent its
 * test lead is listed with none.
 */
export function arrivalsByTablet(rows: Row[]): TabletArrivals[] {
  const tablets = [...groupBy(rows, ({ context }) => textOf(context.device_id))]
    .flatMap(([id, own]) => (id ? byFair(own).map((atFair) => summarise(id, atFair, own)) : []))
    .sort((a, b) => a.firstArrival - b.firstArrival);
  const namesakes = groupBy(tablets, ({ name, event, eventId }) =>
    JSON.stringify([name, eventId ?? event]),
  );
  return [...namesakes.values()]
    .flatMap((same) =>
      same.length > 1 ? same.map((tablet, at) => ({ ...tablet, setUp: at + 1 })) : same,
    )
    .sort((a, b) => (a.name ?? '').localeCompare(b.name ?? '', 'pt-BR', { numeric: true }));
}
