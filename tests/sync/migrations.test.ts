import { Dexie } from 'dexie';
import { IDBKeyRange, IDBObjectStore } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { readLockedOut } from '../../src/store/account/account';
import { Store } from '../../src/store/database';
import { getMeta } from '../../src/store/meta';
import { readLine } from '../../src/store/outbox/order';
import { queueLead } from '../../src/store/outbox/queue-lead';
import { diskOf, diskWith, frozen } from '../support/released';
import { submission } from '../support/submissions';

// What the upgrade of a device's store does, with no server. `release-1` and `release-2` then send it all.

const storeOn = (indexedDB) => new Store('vitrine', { indexedDB, IDBKeyRange });
const line = async (db) => (await readLine(db, 'supabase')).map(({ id }) => id);
const waiting = ({ id }) => ({ id, destination: 'supabase', state: 'pending', attempts: 0 });
const rowsOf = (release, table) =>
  frozen(`${release}/indexeddb`).stores.find(({ name }) => name === table).rows;

/** A tab that still runs release 1, with that release's schema. */
async function openRelease1(indexedDB) {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const spec = (path) => (Array.isArray(path) ? `[${path.join('+')}]` : path);
  const tables = frozen('v1/indexeddb').stores.map(({ name, keyPath, autoIncrement, indexes }) => {
    const others = indexes.map((index) => (index.unique ? '&' : '') + index.name);
    return [name, [(autoIncrement ? '++' : '') + spec(keyPath), ...others].join()];
  });
  const tab = new Dexie('vitrine', { indexedDB, IDBKeyRange });
  tab.version(1).stores(Object.fromEntries(tables));
  return tab.open();
}

test.each(['v1', 'v2'])('%s keeps its leads, its uploads and its admin', async (release) => {
  const db = storeOn(await diskWith(frozen(`${release}/indexeddb`)));
  for (const table of ['captures', 'deliveries', 'uploads', 'versions'])
    expect(await db.table(table).toArray(), table).toMatchObject(rowsOf(release, table));
  expect(await db.leads.toArray()).toMatchObject(
    rowsOf(release, 'leads').map(({ history: _history, ...lead }) => lead),
  );
  const stored = Object.fromEntries(rowsOf(release, 'meta').map(({ key, value }) => [key, value]));
  const { isAdmin: _isAdmin, ...account } = stored.account;
  expect(await getMeta(db, 'account')).toEqual({ ...account, role: 'admin' });
  expect(await getMeta(db, 'stand')).toEqual(stored.stand);
  expect(await getMeta(db, 'cursor')).toEqual({
    removedAfter: 4,
    ...stored.cursor,
    revision: 0,
    complete: false,
  });
});

test.each([
  ['a seller stays one', { isAdmin: false, role: 'sales' }, 'sales', false],
  ['a stranger gains no role', { isAdmin: false }, undefined, false],
  ['an expired token keeps its role', { isAdmin: true, tokenRefused: true }, 'admin', false],
  [
    'an ended session locks, and its downloads are due to go',
    { isAdmin: true, tokenRefused: true, refreshToken: undefined },
    undefined,
    true,
  ],
])('%s', async (_, access, role, isLockedOut) => {
  const value = { userId: '1', refreshToken: 'refresh', ...access };
  const db = storeOn(await diskOf('v2', { meta: [{ key: 'account', value }] }));
  expect((await getMeta(db, 'account')).role).toBe(role);
  expect(Boolean(await readLockedOut(db))).toBe(isLockedOut);
});

test("a tablet's queue keeps its running order though its clock went back, and new leads follow it", async () => {
  const captures = [1, 2, 3].map((number) => ({
    ...submission(),
    id: `${9 - number}`,
    captured_at: new Date(2026, 0, 9 - number).toISOString(),
    context: { device_id: 'tablet', device_number: number },
  }));
  const db = storeOn(await diskOf('v2', { captures, deliveries: captures.map(waiting) }));
  await queueLead({ ...submission(), id: '0' }, [], db);
  expect(await line(db)).toEqual(['8', '7', '6', '0']);
});

test('a deletion that was queued as an upload is dropped, also where it was set aside', async () => {
  const [picture] = rowsOf('v1', 'uploads');
  const uploads = [picture, { url: '/gone.png', path: 'gone.png', state: 'pending' }];
  const aside = { email: 'a@example.com', actions: [], orphans: [] };
  const meta = [{ key: 'setAside', value: [{ ...aside, uploads }] }];
  const db = storeOn(await diskOf('v2', { uploads, meta }));
  expect(await db.uploads.toArray()).toEqual([picture]);
  expect(await getMeta(db, 'setAside')).toEqual([{ ...aside, uploads: [picture] }]);
});

test('two tabs that open at once make one action of a queued edit', async () => {
  const disk = await diskWith(frozen('v1/indexeddb'));
  const queues = await Promise.all([disk, disk].map((same) => storeOn(same).actions.toArray()));
  const [{ id }] = rowsOf('v1', 'edits');
  expect(queues).toMatchObject([[{ id }], [{ id }]]);
});

test('on a full disk the leads can still be sent, and the next start converts the rest', async () => {
  const disk = await diskWith(frozen('v1/indexeddb'));
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const full = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  const db = storeOn(disk);
  expect([(await line(db)).length, await db.actions.count()]).toEqual([2, 0]);
  full.mockRestore();
  expect(await storeOn(disk).actions.toArray()).toMatchObject([{ target: 'site' }]);
});

test('a tab that still runs release 1 is refused a new edit, and its new lead is sent', async () => {
  const disk = await diskWith(frozen('v1/indexeddb'));
  const tab = await openRelease1(disk);
  const db = await storeOn(disk).open();

  const edit = { id: 'new', target: 'content/home/hero', field: 'title', value: 'Depois' };
  await expect(tab.table('edits').add(edit)).rejects.toMatchObject({ name: 'ConstraintError' });
  const lead = submission();
  await tab.table('captures').add(lead);
  await tab.table('deliveries').add(waiting(lead));
  expect(await line(db)).toContain(lead.id);
});

test('a visitor with nothing unsent is left nothing to convert', async () => {
  const meta = rowsOf('v2', 'meta').filter(({ key }) => key === 'site');
  const db = storeOn(await diskOf('v2', { meta }));
  const transaction = vi.spyOn(db, 'transaction');
  expect(await db.meta.toArray()).toEqual(meta);
  expect(transaction).not.toHaveBeenCalled();
});
