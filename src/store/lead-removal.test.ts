import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { beforeEach, expect, test } from 'vitest';
import { lead } from '../../tests/support/leads';
import { endSession, forgetAccount, putAway, saveAccount } from './account/account';
import { pruneSetAside } from './account/set-aside';
import { Store } from './database';
import { newActions } from './edits/actions';
import {
  discardDelivery,
  discardOrphans,
  dropRemoved,
  removeErased,
  removeImported,
  wipeTablet,
} from './lead-removal';
import { saveLeads } from './leads/pulled';
import { startOver } from './leads/replaced-database';
import { getMeta, setMeta } from './meta';
import { readLine } from './outbox/order';
import { closeDeliveries, relayLeads } from './outbox/outbox';
import { queueLead } from './outbox/queue-lead';
import { SUPABASE } from './records';
import { readQueue } from './stand/queue';
import { markExported } from './stand/rescue';
import { setUpTablet } from './stand/tablet';

// An admin's device holds one lead of each kind. Each command that cleans up may take only its own.

const KINDS = ['unsent', 'typed', 'pulled', 'resent', 'orphan'];
const HOOK = 'https://crm.example/hook';
const DAY = 24 * 3_600_000;
const ADMIN = { userId: 'a', email: 'a@example.com', refreshToken: 'refresh', role: 'admin' };
const TABLET = { deviceName: 'Balcão', event: 'feira', pinHash: '' };

const leadOf = (kind) => lead({ name: `Visitante ${kind}` }, { id: kind });
const inAll = (work) => db.transaction('rw', db.tables, work);

let db;
beforeEach(async () => {
  db = new Store('test', { indexedDB: new IDBFactory(), IDBKeyRange });
  await saveAccount(ADMIN, db);
  await queueLead(leadOf('unsent'), [HOOK], db);
  const creation = { kind: 'command', command: 'create', target: 'typed', args: leadOf('typed') };
  await db.actions.bulkAdd(newActions([creation], 'pending'));
  await inAll(async () => saveLeads(db, [leadOf('pulled')], []));
  await relayLeads(db, [{ item: leadOf('resent'), destinations: [HOOK] }]);
  await db.orphans.add(leadOf('orphan'));
});

/** The kinds whose person can still be read anywhere in the store. */
async function survivors() {
  const contents = JSON.stringify(await Promise.all(db.tables.map((table) => table.toArray())));
  return KINDS.filter((kind) => contents.includes(`Visitante ${kind}`));
}

/** The kinds that will reach the server with nothing more done. */
async function onTheirWay() {
  const [line, actions] = [await readLine(db, SUPABASE), await db.actions.toArray()];
  const created = actions.filter(({ command }) => command === 'create').map(({ target }) => target);
  return [...line.map(({ id }) => id), ...created];
}

async function loseSession(newEpoch) {
  await endSession(ADMIN, db);
  await putAway(db, undefined, newEpoch);
}

async function pruneAfter(days, removed = false) {
  await loseSession();
  const answer = { erasures: '', asked: new Set(), erased: new Set(), removed };
  for (const now of [0, days * DAY]) await pruneSetAside(db, ADMIN.userId, { ...answer, now });
}

const DOWNLOADS = ['pulled', 'resent', 'orphan'];
const everyLead = KINDS.map((id) => ({ id, revision: 2 }));

test.each([
  ['signing out', () => forgetAccount(db), DOWNLOADS],
  ['a narrower role', () => saveAccount({ ...ADMIN, role: 'sales' }, db), DOWNLOADS],
  ['a new token', () => saveAccount({ ...ADMIN, accessToken: 'new' }, db), []],
  ['another sign-in', () => saveAccount({ userId: 'b', role: 'admin' }, db), ['pulled']],
  ['an ended session', () => loseSession(), ['pulled']],
  ['a session that a restore ended', () => loseSession('new epoch'), []],
  ['30 days without its account', () => pruneAfter(30), ['pulled']],
  ['31 days without its account', () => pruneAfter(31), DOWNLOADS],
  ['removal from the team', () => pruneAfter(0, true), DOWNLOADS],
  ['a replaced database', () => inAll(async () => startOver(db, 'new epoch')), []],
  ['discarding the orphans', () => discardOrphans(db), ['orphan']],
  ['a change of owner', () => inAll(async () => dropRemoved(db, everyLead)), ['pulled', 'orphan']],
  ['undoing an import', () => removeImported(['unsent', 'typed'], 'gesture', db), []],
  ['giving up a webhook', () => discardDelivery('unsent', HOOK, db), []],
  ['giving up a lead that was not refused', () => discardDelivery('unsent', SUPABASE, db), []],
  ['a webhook taking them', () => closeDeliveries(db, ['unsent', 'resent'], HOOK), ['resent']],
  ['setting up a tablet', () => setUpTablet(TABLET, db), []],
  ['a wipe with no rescue file', () => wipeTablet(db), []],
])('%s takes only its own leads, and the new ones are still sent', async (_, command, gone) => {
  await command();
  expect(await survivors()).toEqual(KINDS.filter((kind) => !gone.includes(kind)));
  expect(await onTheirWay()).toEqual(['unsent', 'typed']);
});

test('an erasure leaves nothing of its people', async () => {
  const tombstones = everyLead.map((row) => ({ ...row, context: {} }));
  await inAll(async () => removeErased(db, tombstones));
  expect([await survivors(), await onTheirWay()]).toEqual([[], []]);
});

test('a wipe takes the outbox once a rescue file holds it, and nothing of the account', async () => {
  await setUpTablet(TABLET, db);
  await markExported({ submissions: (await readQueue(db)).unsent }, db);
  expect(await wipeTablet(db)).toBe(true);
  expect(await survivors()).toEqual(['typed', 'pulled', 'orphan']);
  expect(await db.meta.bulkGet(['stand', 'account'])).toMatchObject([undefined, { value: ADMIN }]);
});

test("signing out takes the team's copy of the site and the team, and leaves the visitors' copy and the stand", async () => {
  await setUpTablet(TABLET, db);
  await setMeta(db, 'site', { documents: 'published' });
  for (const key of ['teamSite', 'team', 'formerVersions']) await setMeta(db, key, 'private');
  await forgetAccount(db);
  expect(JSON.stringify(await db.meta.toArray())).not.toMatch(/private|example\.com/);
  expect(await getMeta(db, 'site')).toEqual({ documents: 'published' });
  expect(await getMeta(db, 'stand')).toMatchObject(TABLET);
});
