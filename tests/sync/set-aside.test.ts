import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { countUnsent, endSession, forgetAccount } from '../../src/store/account/account';
import { restoreOrphans } from '../../src/store/leads/replaced-database';
import { getMeta, setMeta } from '../../src/store/meta';
import { sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { lead, storedNotes, storeLeads } from '../support/leads';
import { storedLeads } from '../support/submissions';
import { takeBackup } from './simulation/server';

// A phone on which an admin has written two notes, and sent neither.

let backend, phone, author, erased, kept;

beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  [erased, kept] = [lead({ name: 'Pediu Exclusão' }), lead({ name: 'Segue Interessada' })];
  await storeLeads(backend, [erased, kept]);
  phone = await engineDevice(backend).signInAs('a@example.com');
  author = phone.user;
  await phone.sync();
  await phone.note(erased.id, 'Tem dívida no banco');
  await phone.note(kept.id, 'Ligar de manhã');
});

const contents = async () =>
  JSON.stringify(await Promise.all(phone.db.tables.map((table) => table.toArray())));
const erase = () => backend.query('delete from form_submissions where id = $1', [erased.id]);
const sessionEnds = async () => endSession(await getMeta(phone.db, 'account'), phone.db);

test.for([
  ['someone else has signed in', () => phone.signInAs('b@example.com')],
  ['its session has ended', sessionEnds],
  ['its author has been removed', () => backend.query('delete from admins')],
])('an erasure takes a note that waits because %s', async ([, happen]) => {
  await happen();
  await phone.settle();
  expect(await contents()).toContain('Tem dívida');
  await erase();
  await phone.sync();
  expect(await contents()).not.toMatch(/Tem dívida|Pediu Exclusão/);

  await backend.query('insert into admins (email) values ($1) on conflict do nothing', [
    author.email,
  ]);
  await (await phone.signInAs(author)).settle();
  expect(await phone.db.actions.toArray()).toMatchObject([{ kind: 'notice', reason: 'erased' }]);
  expect(await storedNotes(backend)).toEqual(['Segue Interessada: Ligar de manhã']);
});

test('while nobody is erased, a poll asks about no lead', async () => {
  await sessionEnds();
  await phone.settle();
  const bodies = [];
  phone.network = (_url, { body }, pass) => (bodies.push(body), pass());
  await phone.sync();
  expect(bodies.join()).not.toContain(kept.id);
});

test("it expires after 30 days by the server's clock, and its author is told", async () => {
  const age = async (days) => {
    const [held] = await getMeta(phone.db, 'setAside');
    await setMeta(phone.db, 'setAside', [{ ...held, since: held.since - days * 86_400_000 }]);
    await phone.sync();
  };
  await sessionEnds();
  await phone.settle();
  phone.clock.now = () => Date.now() + 400 * 86_400_000;
  await age(29);
  expect(await contents()).toContain('Ligar de manhã');
  await age(2);
  expect(await contents()).not.toContain('Ligar de manhã');
  await (await phone.signInAs(author)).settle();
  expect(await phone.db.actions.toArray()).toMatchObject([{ kind: 'notice', reason: 'expired' }]);
});

describe('when the session ends because a backup was restored', () => {
  const late = lead({ name: 'Depois do Backup' });
  async function restoreAndLock(afterRestore) {
    const [{ epoch }] = await backend.query('select epoch from sync_state');
    const restore = await takeBackup(backend);
    await storeLeads(backend, [late]);
    await phone.erase([erased.id]);
    await phone.settle();
    await restore();
    await afterRestore?.(epoch);
    await sessionEnds();
    await phone.settle();
    expect(await phone.db.leads.count()).toBe(0);
  }

  test.for([
    ['with a new epoch', undefined],
    ['with the old one', (epoch) => backend.query('update sync_state set epoch = $1', [epoch])],
  ])('%s, the last copy of a lead waits, and an erasure is repeated', async ([, afterRestore]) => {
    await restoreAndLock(afterRestore);
    await (await phone.signInAs(author)).settle();
    await restoreOrphans(phone.db);
    await phone.settle();
    const ids = (await storedLeads(backend)).map(({ id }) => id);
    expect(ids.toSorted()).toEqual([kept.id, late.id].toSorted());
  });

  test('once its account is removed, the device keeps no lead', async () => {
    await restoreAndLock();
    expect(await contents()).toContain('Depois do Backup');
    await backend.query('delete from admins');
    await phone.sync();
    expect(await contents()).not.toMatch(/Depois do Backup|Segue Interessada/);
  });

  test('signing out warns of those leads, and drops them', async () => {
    await restoreAndLock();
    expect(await countUnsent(phone.db)).toMatchObject({ orphans: 2 });
    await forgetAccount(phone.db);
    expect(await contents()).not.toContain('Depois do Backup');
  });

  test('an author who is back in a narrower role gets none of those leads', async () => {
    await restoreAndLock();
    await backend.query(`update admins set role = 'marketing'`);
    await (await phone.signInAs({ ...author, role: 'marketing' })).settle();
    expect(await contents()).not.toContain('Depois do Backup');
  });
});
