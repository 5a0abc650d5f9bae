import type { PersonSummary } from '../people/summary';
import { type InboxSearch, NONE } from '../pipeline/inbox-search';
import { STANDINGS } from '../pipeline/standing';
import { isOpen, ownerOf, workText } from '../pipeline/work';
import { isCounted } from './counted';
import { writeFigure } from './figures';
import { isAccount } from './names';

export const STUCK = ['untried', 'overdue', 'unplanned', 'idle'] as const;

type Stuck = (typeof STUCK)[number];

export interface StuckRow {
  /** The owner. The total has none. */
  key?: string;
  name?: string;
  counts: Record<Stuck, number>;
}

const none = (): StuckRow['counts'] => ({ untried: 0, overdue: 0, unplanned: 0, idle: 0 });
const sumOf = ({ counts }: StuckRow): number => STUCK.reduce((sum, one) => sum + counts[one], 0);

/** Who needs attention at the minute `now`, in the inbox's own words. The owner with the most comes first, and nobody's people last. */
export function stuckOf(
  people: readonly PersonSummary[],
  now: string,
): { total: StuckRow; owners: StuckRow[] } {
  const total = { counts: none() };
  const owners = new Map<string, StuckRow>();
  for (const person of people) {
    if (!isOpen(person) || !isCounted(person)) continue;
    for (const standing of STUCK) {
      if (!STANDINGS[standing](person, now)) continue;
      const key = ownerOf(person);
      const row = owners.get(key) ?? {
        key,
        name: workText(person, 'owner') || undefined,
        counts: none(),
      };
      owners.set(key, row);
      row.counts[standing] += 1;
      total.counts[standing] += 1;
    }
  }
  return {
    total,
    owners: [...owners.values()].sort(
      (a, b) => Number(!a.key) - Number(!b.key) || sumOf(b) - sumOf(a),
    ),
  };
}

/** What opens those people. Given a typed name, the inbox's own filter would add the people of any member who has that name. */
export function stuckSearch(standing: Stuck, owner?: string): InboxSearch {
  if (owner === undefined) return { standing };
  return owner && !isAccount(owner)
    ? { standing, figure: writeFigure({ measure: 'leads', by: 'owner', key: owner }) }
    : { standing, owner: owner || NONE };
}
