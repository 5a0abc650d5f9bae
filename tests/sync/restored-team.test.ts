import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { contactForm } from '../../src/domain/site/content/contact-form';
import { events } from '../../src/domain/site/content/events';
import { endSession } from '../../src/store/account/account';
import { restoreOrphans } from '../../src/store/leads/replaced-database';
import { getMeta } from '../../src/store/meta';
import { sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { lead, storeLeads } from '../support/leads';
import { publish, published } from '../support/site-documents';
import { storedLeads, submission } from '../support/submissions';
import { takeBackup, TEAM_TABLES } from './simulation/server';

// A backup is taken. Then an admin and a destination are removed, and a seller is hired. Then all of it is restored.

let backend, laptop, dismissed, seller, hired, invitation, inherited, late;
const HOOK = 'https://antigo.example.com/leads';
const to = ({ id, email }) => ({ owner_id: id, owner: email });
const call = async (user, name, args) => (await backend.signIn(user)).client.rpc(name, args);
const asAdmin = async (name, args) => (await call(laptop.user, name, args)).data;
const finish = (address = laptop.user.email) =>
  backend.client(backend.keys.secret).rpc('finish_restore', { address });
const team = async () =>
  Object.fromEntries((await asAdmin('list_team')).people.map(({ email, state }) => [email, state]));
const destinations = async () =>
  (await asAdmin('list_destinations')).map(({ name, health }) => `${name} ${health}`);
const admit = ({ email, role }) =>
  asAdmin('save_member', { address: email, member_role: role, is_away: false, own_states: [] });
const ownerOf = async ({ id }) =>
  (await storedLeads(backend)).find((row) => row.id === id).work.owner_id;

beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  laptop = await engineDevice(backend).signInAs('admin@example.com');
  dismissed = await backend.createUser({ email: 'ex@example.com', admin: true });
  seller = await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
  invitation = await asAdmin('invite_member', { address: 'x@example.com', member_role: 'admin' });
  const { id } = await asAdmin('save_destination', { name: 'Antigo', url: HOOK });
  await asAdmin('save_destination', { name: 'CRM', url: 'https://crm.example.com/' });
  await publish(backend, contactForm.key, { webhookUrl: HOOK });
  await publish(backend, events.key, {
    items: [{ ...events.defaults.items[0], webhookUrl: HOOK }],
  });
  inherited = lead({}, { work: to(dismissed) });
  await storeLeads(backend, [inherited]);
  const restore = await takeBackup(backend, TEAM_TABLES);

  await asAdmin('remove_member', { address: dismissed.email, heirs: [seller.id] });
  await asAdmin('remove_destination', { destination: id });
  hired = await backend.createUser({ email: 'nova@example.com', role: 'sales' });
  late = lead({}, { work: to(hired) });
  await storeLeads(backend, [late]);
  await laptop.settle();
  await restore();
});

describe('finish_restore', () => {
  test('leaves access to one admin, until that admin gives it back', async () => {
    const { client } = await backend.signIn(dismissed);
    expect((await finish()).data).toMatchObject({ on_hold: [dismissed.email, seller.email] });
    expect((await client.from('form_submissions').select()).data).toEqual([]);
    const pull = (user) => call(user, 'pull_changes', { after_revision: 0, removed_after: 0 });
    for (const user of [dismissed, seller]) {
      expect((await pull(user)).status).toBe(403);
      expect((await call(user, 'my_access')).data).toMatchObject({ role: null, on_hold: true });
    }
    expect((await backend.client().rpc('open_invitation', { token: invitation })).status).toBe(410);
    await admit(seller);
    expect([(await pull(dismissed)).status, (await pull(seller)).status]).toEqual([403, 200]);
  });

  test('lets no lead go anywhere until an admin says so', async () => {
    const { data } = await finish();
    expect(data.destinations_turned_off).toEqual(['Antigo', 'CRM']);
    expect(Object.values(data.form_webhooks_cleared)).toEqual([HOOK, HOOK]);
    await backend.client().rpc('submit_forms', { batch: JSON.stringify([submission()]) });
    expect(await backend.query('select from private.due_destinations')).toEqual([]);
    for (const { key } of [contactForm, events])
      expect(JSON.stringify(await published(backend, key))).not.toContain(HOOK);
  });

  test("refuses an address that is no admin's, and changes nothing", async () => {
    expect((await finish(seller.email)).error.message).toBe('unknown_admin');
    expect(await team()).toMatchObject({ [seller.email]: 'active' });
  });
});

describe("an admin's device", () => {
  async function signInAgain() {
    await endSession(await getMeta(laptop.db, 'account'), laptop.db);
    await laptop.settle();
    await (await laptop.signInAs(laptop.user)).settle();
  }

  test('repeats the removals that it knows of, and offers back who inherited', async () => {
    await finish();
    await signInAgain();
    expect(await team()).toEqual({
      [laptop.user.email]: 'active',
      [seller.email]: 'on_hold',
      'x@example.com': 'expired',
    });
    expect(await destinations()).toEqual(['CRM disabled']);
    expect(await ownerOf(inherited)).toBeNull();
    expect(await laptop.conflicts()).toMatchObject([{ mine: { owner_id: seller.id } }]);
  });

  test('does so after a restore that only set a new epoch', async () => {
    await laptop.settle();
    expect(await team()).not.toHaveProperty([dismissed.email]);
    expect(await destinations()).toEqual(['CRM working']);
  });

  test('undoes no yes that was given since', async () => {
    await finish();
    await admit(dismissed);
    await asAdmin('save_destination', { name: 'Antigo', url: HOOK });
    await signInAgain();
    expect(await team()).toMatchObject({ [dismissed.email]: 'active' });
    expect(await destinations()).toContain('Antigo working');
  });

  test("removes nothing from another deployment's database", async () => {
    const other = await backend.createUser({ email: 'outro@example.com', admin: true });
    const known = { known: [laptop.user.id], known_at: '2999-01-01' };
    expect((await call(other, 'repeat_removals', known)).data).toBe(0);
  });

  test('tells the destinations of an erasure, though the restored database lacks that lead', async () => {
    await backend.query(
      `update private.destinations set events = '{lead.erased}' where name = 'CRM'`,
    );
    await laptop.erase([late.id]);
    await laptop.settle();
    expect(
      await backend.query('select event from private.deliveries where lead_id = $1', [late.id]),
    ).toEqual([{ event: 'lead.erased' }]);
  });

  test('returns a lead with no owner, if the restored team lacks its seller', async () => {
    await laptop.settle();
    await restoreOrphans(laptop.db);
    await laptop.settle();
    expect(await ownerOf(late)).toBeNull();
  });
});
