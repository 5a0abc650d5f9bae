import type { Table } from 'dexie';
import type { Store } from './database';
import type { Meta } from './meta';

/** What ends a table's rows or a key of `meta`. `browser/lifetimes.ts` does the same for web storage. */
type Lifetime =
  /** Nothing empties it whole. */
  | 'device'
  /** Wiping the tablet. */
  | 'fair'
  /** Signing out. */
  | 'session'
  /** Signing out. Losing access ends it too, once `account/set-aside.ts` has taken a copy. */
  | 'queue'
  /** Signing out, losing access or getting a narrower role. */
  | 'download'
  /** As a download, and also the database being replaced, whose revisions it counts on. */
  | 'epoch';

/** Every table but `meta`, whose keys each have their own lifetime. */
type TableName = Exclude<
  { [Name in keyof Store]: Store[Name] extends Pick<Table, 'bulkPut'> ? Name : never }[keyof Store],
  'meta'
>;

const TABLES: Record<TableName, Lifetime> = {
  captures: 'fair',
  deliveries: 'fair',
  actions: 'queue',
  uploads: 'queue',
  orphans: 'download',
  leads: 'epoch',
  summaries: 'epoch',
  tombstones: 'epoch',
  versions: 'epoch',
};

const META: Record<keyof Meta, Lifetime> = {
  site: 'device',
  slots: 'device',
  setAside: 'device',
  lastPosition: 'device',
  uploadsSweptAt: 'device',
  clockOffset: 'device',
  staleRows: 'device',
  staleSummaries: 'device',
  wake: 'device',
  'status:site': 'device',
  'status:submissions': 'device',
  stand: 'fair',
  visitors: 'fair',
  account: 'session',
  lostRole: 'download',
  team: 'download',
  teamSite: 'download',
  unseen: 'download',
  unfinishedImports: 'download',
  formerVersions: 'download',
  'status:admin': 'download',
  'status:edits': 'download',
  'status:uploads': 'download',
  cursor: 'epoch',
};

/** Removes all that has one of these lifetimes. Call it in a transaction on every table. */
export async function endLifetimes(db: Store, ...ended: Lifetime[]): Promise<void> {
  const namesIn = (declared: Record<string, Lifetime>): string[] =>
    Object.entries(declared).flatMap(([name, lifetime]) => (ended.includes(lifetime) ? name : []));
  await Promise.all([
    ...namesIn(TABLES).map((name) => db.table(name).clear()),
    db.meta.bulkDelete(namesIn(META)),
  ]);
}
