import { dequal } from 'dequal';
import { type Action, isCommand, SITE } from '@/domain/sync/action';
import { isWork } from '@/domain/sync/command-queue';
import { erasureNotice } from '@/domain/sync/notices';
import type { Role } from '@/domain/team/roles';
import type { Store } from '../database';
import { newActions } from '../edits/actions';
import { dropDownloads, dropUnsent, unsentResends } from '../lead-removal';
import { type Account, getMeta, type SetAside, setMeta } from '../meta';

const KEPT_MS = 30 * 24 * 3_600_000;

export async function readSetAside(db: Store): Promise<SetAside[]> {
  return (await getMeta(db, 'setAside')) ?? [];
}

/** The role that the device's downloads were made for. */
export async function roleOfDownloads(db: Store): Promise<Role | undefined> {
  return (await getMeta(db, 'account'))?.role ?? getMeta(db, 'lostRole');
}

/** A notice with no name and no notes only says that something was lost. */
function holdsData(action: Action): boolean {
  return action.kind !== 'notice' || Boolean(action.name || action.notes?.length);
}

export function holdsWork({ actions, uploads, orphans, resends, comparison }: SetAside): boolean {
  return (
    actions.some(holdsData) || uploads.length + orphans.length + resends.length > 0 || !!comparison
  );
}

/** The leads that it holds anything about. */
export function leadIdsOf({ actions, orphans, resends }: SetAside): string[] {
  const targets = actions.filter(holdsData).map(({ target }) => target);
  return [...targets, ...[...orphans, ...resends].map(({ id }) => id)].filter((id) => id !== SITE);
}

/** The leads whose people it holds unsent work on. */
export function workedLeadsOf({ actions }: SetAside): string[] {
  return [
    ...new Set(
      actions
        .filter(isCommand)
        .filter(isWork)
        .map(({ target }) => target),
    ),
  ];
}

async function readComparison(db: Store): Promise<SetAside['comparison']> {
  const [cursor, team] = [await getMeta(db, 'cursor'), await getMeta(db, 'team')];
  const formerVersions = await getMeta(db, 'formerVersions');
  if (!cursor || (!formerVersions && (await db.orphans.count()) === 0)) return undefined;
  return {
    cursor: { epoch: cursor.epoch, revision: 0, complete: false, removedAfter: 0 },
    team,
    formerVersions,
  };
}

/** Removes an account's downloads, and keeps what it had not sent until it is back. */
export async function setAside(db: Store, { email, userId }: Account): Promise<void> {
  const resent = await unsentResends(db);
  const unsent: SetAside = {
    email,
    userId,
    role: await roleOfDownloads(db),
    actions: await db.actions.toArray(),
    uploads: await db.uploads.toArray(),
    orphans: await db.orphans.toArray(),
    resends: await db.captures.where('id').anyOf(resent).toArray(),
    deliveries: await db.deliveries.where('id').anyOf(resent).toArray(),
    comparison: await readComparison(db),
  };
  await dropUnsent(db);
  await dropDownloads(db);
  if (holdsWork(unsent) || unsent.actions.length > 0)
    await setMeta(db, 'setAside', [...(await readSetAside(db)), unsent]);
}

/** Removes what is set aside for `email`, and gives it. It goes by address, because an account has another id in a database that was made anew. */
export async function dropSetAside(db: Store, email: string): Promise<SetAside[]> {
  const all = await readSetAside(db);
  const others = all.filter((held) => held.email !== email);
  if (others.length < all.length) await setMeta(db, 'setAside', others);
  return all.filter((held) => held.email === email);
}

export async function takeBack(db: Store, email: string, role: Role): Promise<void> {
  for (const unsent of await dropSetAside(db, email)) {
    await db.actions.bulkPut(unsent.actions);
    await db.uploads.bulkPut(unsent.uploads);
    // The rest was downloaded, and a narrower role may not hold it.
    if (role !== 'admin' && role !== (unsent.role ?? role)) continue;
    await db.orphans.bulkPut(unsent.orphans);
    await db.captures.bulkPut(unsent.resends);
    await db.deliveries.bulkPut(unsent.deliveries);
    const { cursor, team, formerVersions } = unsent.comparison ?? {};
    if (cursor) await setMeta(db, 'cursor', cursor);
    if (team) await setMeta(db, 'team', team);
    if (formerVersions) await setMeta(db, 'formerVersions', formerVersions);
  }
}

function withoutErased(held: SetAside, erased: ReadonlySet<string>): SetAside {
  const stays = ({ id }: { id: string }): boolean => !erased.has(id);
  return {
    ...held,
    actions: held.actions.flatMap((action) =>
      erased.has(action.target) ? erasureNotice(action) : action,
    ),
    orphans: held.orphans.filter(stays),
    resends: held.resends.filter(stays),
    deliveries: held.deliveries.filter(stays),
  };
}

/** Leads are kept only for an account that may come to return them. */
function withoutDownloads(held: SetAside): SetAside {
  return { ...held, orphans: [], resends: [], deliveries: [], comparison: undefined };
}

/** All that is left is a notice for when its author is back. */
function expired({ email }: SetAside, now: number): SetAside {
  const notices = newActions([{ kind: 'notice', target: SITE, fields: [] }], 'rejected', now);
  const actions = notices.map((notice) => ({ ...notice, reason: 'expired' }));
  return { email, actions, uploads: [], orphans: [], resends: [], deliveries: [] };
}

interface Answer {
  /** By the server's clock, so that a wrong one here expires nothing. */
  now: number;
  erasures: string;
  asked: ReadonlySet<string>;
  erased: ReadonlySet<string>;
  /** The account has been taken off the team. */
  removed: boolean;
}

/** Drops from an account's set-aside work whatever is about an erased lead, and all of it after 30 days. */
export function pruneSetAside(
  db: Store,
  userId: string | undefined,
  { now, erasures, asked, erased, removed }: Answer,
): Promise<void> {
  function prune(held: SetAside): SetAside {
    const since = held.since ?? now;
    if (held.userId !== userId || !holdsWork(held)) return held;
    if (now - since > KEPT_MS) return expired(held, now);
    // Work that was set aside while the server was being asked waits for the next time.
    const checked = leadIdsOf(held).every((id) => asked.has(id));
    const left = withoutErased(removed ? withoutDownloads(held) : held, erased);
    return { ...left, since, ...(checked && { erasures }) };
  }
  return db.transaction('rw', db.meta, async () => {
    const before = await readSetAside(db);
    const after = before.map(prune);
    if (!dequal(before, after)) await setMeta(db, 'setAside', after);
  });
}
