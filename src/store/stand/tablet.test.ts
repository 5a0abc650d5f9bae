import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { v4 as newId } from 'uuid';
import { beforeEach, describe, expect, test } from 'vitest';
import { readVersionedFile, writeVersionedFile } from '@/domain/formats/versioned-file';
import { packRescue, RESCUE_FILE } from '@/domain/stand/rescue-file';
import { Store } from '../database';
import { wipeTablet } from '../lead-removal';
import { saveLeads } from '../leads/pulled';
import { getMeta } from '../meta';
import { closeDeliveries, rateLead } from '../outbox/outbox';
import { queueLead } from '../outbox/queue-lead';
import { recordReceipts, recordRejection } from '../outbox/receipts';
import { hashPin, lockedSeconds, pinReset, tryPin } from './pin';
import { readQueue } from './queue';
import { importRescue, markExported } from './rescue';
import { setUpTablet, updateStand } from './tablet';
import { readStoreFacts, sendTestLead } from './test-lead';
import { forgetOldVisitors } from './visitors';

const HOOK = 'https://crm.example/hook';
const NOW = Date.parse('2027-03-10T15:00:00Z');
const MINUTE = 60_000;
const choices = { deviceName: 'Balcão 1', event: 'feira', pinHash: await hashPin('2468') };
const newStore = () => new Store('test', { indexedDB: new IDBFactory(), IDBKeyRange });

let db;
beforeEach(async () => {
  db = newStore();
  await setUpTablet(choices, db);
});

async function capture(webhooks = []) {
  const id = newId();
  const data = { name: 'Visitante Teste' };
  const captured_at = new Date(NOW).toISOString();
  await queueLead({ id, form_id: 'contact', data, context: {}, captured_at }, webhooks, db);
  return id;
}
const receive = async (id) => recordReceipts(db, [await db.captures.get(id)], NOW);
const stand = () => getMeta(db, 'stand');
async function exportUnsent() {
  const rescue = packRescue('Balcão 1', (await readQueue(db)).unsent, NOW);
  await markExported(rescue, db);
  return rescue;
}

describe('the queue', () => {
  test('counts visitors, not the test lead, and only a receipt as received', async () => {
    await sendTestLead(NOW, db);
    const [first, second, third] = [await capture([HOOK]), await capture(), await capture()];
    await receive(first);
    await recordRejection(db, third, 'too_large');

    const queue = await readQueue(db);
    expect(queue).toMatchObject({ captured: 3, received: 1, pending: 2, awaitingWebhook: 1 });
    expect(queue.unsent.map(({ id }) => id)).toEqual([first, second, third]);
    expect(queue.rejected).toMatchObject([{ lead: { id: third }, reason: 'too_large' }]);
    expect((await readStoreFacts(db)).testLead).toBe('queued');
  });

  test('set-up keeps an earlier unsent lead, and a change of set-up keeps the numbering', async () => {
    db = newStore();
    await receive(await capture());
    await capture();
    await setUpTablet(choices, db);
    expect(await readQueue(db)).toMatchObject({ captured: 1, pending: 1, unprotected: 1 });

    await capture();
    const { deviceId } = await stand();
    await setUpTablet({ ...choices, deviceName: 'Entrada' }, db);
    expect(await stand()).toMatchObject({ deviceId, deviceName: 'Entrada', lastNumber: 1 });
  });

  test("the consultant on duty outlasts a change of the tablet's name, and not of its fair", async () => {
    await updateStand({ consultant: 'Ana' }, db);
    await setUpTablet({ ...choices, deviceName: 'Entrada' }, db);
    expect((await stand()).consultant).toBe('Ana');
    await setUpTablet({ ...choices, event: 'outra' }, db);
    expect((await stand()).consultant).toBe('');
  });
});

describe('the last visitors', () => {
  const visitors = () => getMeta(db, 'visitors');

  test('are ten, by first name only, and outlast their delivery by 12 hours', async () => {
    await sendTestLead(NOW, db);
    const ids = [];
    for (let count = 0; count < 11; count += 1) ids.unshift(await capture());
    for (const id of ids) await receive(id);
    expect((await visitors()).map((visitor) => visitor.ids[0])).toEqual(ids.slice(0, 10));
    expect((await visitors())[0].firstName).toBe('Visitante');

    await forgetOldVisitors(Date.now() + 11 * 60 * MINUTE, db);
    expect(await visitors()).toHaveLength(10);
    await forgetOldVisitors(Date.now() + 12 * 60 * MINUTE, db);
    expect(await visitors()).toEqual([]);
  });

  test('go when the tablet is wiped', async () => {
    await receive(await capture());
    await wipeTablet(db);
    expect(await visitors()).toBeUndefined();
  });
});

describe('wiping', () => {
  const rate = (id) => rateLead(id, { temperature: 'hot' }, db);
  const reject = (id) => recordRejection(db, id, 'too_large');
  const post = (id) => closeDeliveries(db, [id], HOOK);
  const another = () => capture();

  test.each([
    ['unsent', [], false],
    ['rejected', [reject], false],
    ['received and posted', [receive, post], true],
    ['received, but not posted', [receive], false],
    ['received, not posted, and exported', [receive, exportUnsent], true],
    ['exported', [exportUnsent], true],
    ['exported, with another visitor since', [exportUnsent, another], false],
    ['exported, then rated', [exportUnsent, rate], false],
    ['received, then rated', [receive, rate], false],
    ['received, rated, then exported', [receive, rate, exportUnsent], true],
  ])('a lead that is %s', async (_, steps, allowed) => {
    const id = await capture([HOOK]);
    for (const step of steps) await step(id);

    expect(await wipeTablet(db)).toBe(allowed);
    const left = [await db.captures.get(id), await stand(), await db.deliveries.get([id, HOOK])];
    expect(left.map(Boolean)).toEqual([!allowed, !allowed, !allowed]);
  });
});

describe('importing', () => {
  test('queues each submission once, for the server and the webhooks that the site names', async () => {
    const id = await capture(['https://old.example/hook']);
    const rescue = await exportUnsent();
    const admin = newStore();

    const doubled = { ...rescue, submissions: [...rescue.submissions, ...rescue.submissions] };
    expect(await importRescue(doubled, () => [HOOK], admin)).toEqual({
      added: 1,
      updated: 0,
      known: 0,
    });
    expect(await importRescue(rescue, () => [HOOK], admin)).toEqual({
      added: 0,
      updated: 0,
      known: 1,
    });
    expect(await admin.deliveries.toCollection().primaryKeys()).toEqual([
      [id, HOOK],
      [id, 'supabase'],
    ]);
  });

  test('posts a known lead to the webhooks that its tablet still owed, once', async () => {
    const id = await capture([HOOK]);
    const lead = await db.captures.get(id);
    await receive(id);
    const admin = newStore();
    await saveLeads(
      admin,
      [{ ...lead, rating: null, work: {}, revision: 1, created_at: lead.captured_at }],
      [],
    );
    const file = writeVersionedFile(RESCUE_FILE, await exportUnsent());
    const { content } = await readVersionedFile(RESCUE_FILE, file);

    await importRescue(content, () => [HOOK], admin);
    expect(await admin.deliveries.get([id, HOOK])).toBeDefined();
    await closeDeliveries(admin, [id], HOOK);
    await importRescue(content, () => [HOOK], admin);
    expect(await admin.deliveries.get([id, HOOK])).toBeUndefined();
  });

  test('sends a known lead only its later rating, and an erased one nowhere', async () => {
    const [known, erased] = [await capture(), await capture()];
    const lead = { ...(await db.captures.get(known)), rating: null, work: {}, revision: 1 };
    await rateLead(known, { note: 'Ligar na segunda' }, db);
    await rateLead(erased, { temperature: 'cold' }, db);
    const admin = newStore();
    const row = { ...lead, created_at: lead.captured_at, deleted_at: null };
    await saveLeads(admin, [row], [{ id: erased, revision: 2, context: {} }]);

    const result = await importRescue(await exportUnsent(), () => [HOOK], admin);
    expect(result).toEqual({ added: 0, updated: 1, known: 1 });
    expect(await admin.deliveries.toCollection().primaryKeys()).toEqual([[known, 'supabase']]);
    expect(await admin.captures.toArray()).toMatchObject([
      { rating: { note: 'Ligar na segunda' } },
    ]);
  });
});

describe('the PIN', () => {
  const enter = async (pin, at) => tryPin(await stand(), pin, at, db);

  test('after five wrong tries, even the right one waits half a minute', async () => {
    for (let tries = 0; tries < 5; tries += 1) expect(await enter('0000', NOW)).toBe(false);
    expect(await enter('2468', NOW + 29_000)).toBe(false);
    expect(lockedSeconds(await stand(), NOW - 60 * MINUTE)).toBe(0);
    expect(await enter('2468', NOW + 30_000)).toBe(true);
  });

  test('can be replaced from ten to twenty minutes after asking, unless the staff enter it', async () => {
    await updateStand({ pinResetAt: NOW }, db);
    const asked = await stand();
    expect([-1, 0, 9, 10, 19, 20].map((at) => pinReset(asked, NOW + at * MINUTE).state)).toEqual([
      'none',
      'waiting',
      'waiting',
      'open',
      'open',
      'none',
    ]);
    await enter('2468', NOW);
    expect(pinReset(await stand(), NOW + 10 * MINUTE).state).toBe('none');
  });
});
