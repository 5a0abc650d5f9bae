import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FUNCTIONS } from '../../src/remote/schema';
import { findPostgres } from '../support/postgres';
import { submission } from '../support/submissions';
import { candidateSteps } from './candidate-steps';
import { embeddedStage, postgresStage } from './stages';

/** `unconfirmed` is on the list and holds a token, as on a project that lets people in before they confirm. */
const EVERYONE = ['anonymous', 'stranger', 'unconfirmed', 'sales', 'marketing', 'admin'];
const SIGNED_IN = EVERYONE.slice(1);
const TEAM = ['sales', 'marketing', 'admin'];
const EDITORS = ['marketing', 'admin'];
const OWNERS = ['sales', 'admin'];
const ADMINS = ['admin'];
const NOBODY = [];

const unique = () => randomUUID().slice(0, 8);
const address = () => `${unique()}@example.com`;
/** No sender runs here, so nothing is posted to it. */
const DESTINATION = { name: 'CRM', url: 'https://crm.example.com/' };
const SOURCE = { name: 'Portal', kind: 'webhook' };
let revision = 1_000_000;
/** A person with no owner. */
const SOMEONE = randomUUID();

/**
 * Who may do what with each table. `row` makes a valid new row, and a table whose keys leave no room
 * for one names its `key` instead. `change` is a visible update.
 */
const TABLES = {
  site_content: {
    read: EVERYONE,
    write: EDITORS,
    row: () => ({ page_id: unique(), section_id: 'hero' }),
    change: () => ({ content: { at: unique() } }),
  },
  site_settings: {
    read: EVERYONE,
    write: EDITORS,
    row: () => ({ section: unique() }),
    change: () => ({ settings: { at: unique() } }),
  },
  site_styles: {
    read: EVERYONE,
    write: EDITORS,
    row: () => ({ section: unique() }),
    change: () => ({ styles: { at: unique() } }),
  },
  forms: {
    read: EVERYONE,
    write: EDITORS,
    row: () => ({ form_id: unique() }),
    change: () => ({ settings: { at: unique() } }),
  },
  form_submissions: {
    read: OWNERS,
    write: NOBODY,
    row: () => ({ form_id: 'contact', data: {} }),
    change: () => ({ data: { at: unique() } }),
  },
  activities: {
    read: OWNERS,
    write: NOBODY,
    row: () => ({ person_id: SOMEONE, kind: 'note' }),
    change: () => ({ data: { at: unique() } }),
  },
  document_versions: {
    read: EDITORS,
    write: NOBODY,
    row: () => ({ revision: revision++, key: 'settings/logo', value: {} }),
    change: () => ({ author: unique() }),
  },
  erased_submissions: {
    read: NOBODY,
    write: NOBODY,
    row: () => ({ id: randomUUID(), revision: revision++ }),
    change: () => ({ context: { at: unique() } }),
  },
  admins: {
    read: NOBODY,
    write: NOBODY,
    row: () => ({ email: `${unique()}@example.com` }),
    change: () => ({ created_at: '2020-01-01' }),
  },
  sync_state: {
    read: NOBODY,
    write: NOBODY,
    key: 'singleton',
    change: () => ({ submission_limit: 1 }),
  },
  profiles: {
    read: SIGNED_IN,
    write: NOBODY,
    key: 'id',
    change: () => ({ full_name: unique() }),
  },
};

const onDestination = async ({ destination }) => ({ destination: await destination() });
const onSource = async ({ source }) => ({ source: await source() });
const onMetaSource = async ({ source }) => ({
  source: await source({ name: 'Meta', kind: 'meta' }),
});

const onCandidate = async ({ candidate }) => ({ lead: (await candidate.sent()).lead });
const byLink =
  (rest) =>
  async ({ candidate }) => ({ token: (await candidate.sent()).token, ...rest });
const byPass =
  (rest) =>
  async ({ candidate }) => ({ ...(await candidate.downloaded()), ...rest });

/** `args` gets functions that make an invitation for an address, a destination, a source, and a candidate at some step. */
const CALLS = {
  submit_forms: { may: EVERYONE, args: () => ({ batch: JSON.stringify([submission()]) }) },
  pull_site: { may: EVERYONE, args: () => ({ known: '' }) },
  published_rows: { may: EVERYONE },
  read_health: { may: EVERYONE },
  check_copy: { may: EVERYONE, args: () => ({ known: '', leads: [] }) },
  report_unsent: { may: EVERYONE, args: () => ({ account: randomUUID(), leads: [SOMEONE] }) },
  open_invitation: {
    may: EVERYONE,
    args: async ({ invite }) => ({ token: await invite(address()) }),
  },
  // A token works only for its own address, whoever holds it.
  accept_invitation: {
    may: NOBODY,
    args: async ({ invite }) => ({ token: await invite(address()) }),
  },
  is_admin: { may: SIGNED_IN },
  is_editor: { may: SIGNED_IN },
  my_role: { may: SIGNED_IN },
  my_access: { may: SIGNED_IN },
  may_see: {
    may: SIGNED_IN,
    args: () => ({ viewer_role: 'sales', viewer: randomUUID(), work: {} }),
  },
  sees_person: { may: SIGNED_IN, args: () => ({ person: SOMEONE }) },
  push_actions: { may: TEAM, args: () => ({ batch: '[]' }) },
  pull_changes: { may: TEAM, args: () => ({ after_revision: 0, removed_after: 0 }) },
  pull_queue: { may: TEAM },
  expired_uploads: { may: EDITORS },
  list_team: { may: ADMINS },
  repeat_removals: { may: ADMINS, args: () => ({ known: [], known_at: '2020-01-01' }) },
  finish_restore: { may: NOBODY, args: () => ({ address: 'admin@example.com' }) },
  invite_member: { may: ADMINS, args: () => ({ address: address(), member_role: 'admin' }) },
  remove_member: { may: ADMINS, args: () => ({ address: address() }) },
  save_member: {
    may: ADMINS,
    args: () => ({
      address: 'sales@example.com',
      member_role: 'sales',
      is_away: true,
      own_states: ['SP'],
    }),
  },
  save_team_settings: { may: ADMINS, args: () => ({ rule: 'off', template: unique() }) },
  read_results: { may: EDITORS, args: () => ({ group_by: 'source' }) },
  read_period: { may: EDITORS, args: () => ({ first_day: '2025-06-01', last_day: '2025-06-30' }) },
  read_fair: { may: EDITORS, args: () => ({ fair: 'expo-abf-2025' }) },
  count_people: { may: EDITORS },
  read_spend: { may: EDITORS },
  save_spend: { may: EDITORS, args: () => ({ month: '2025-06', changes: '[]' }) },
  read_arrivals: { may: EDITORS },
  read_google_actions: { may: EDITORS },
  save_google_actions: { may: ADMINS, args: () => ({ meeting: '', contract: 'Contrato' }) },
  read_google_conversions: { may: EDITORS },
  list_destinations: { may: ADMINS },
  save_destination: { may: ADMINS, args: () => DESTINATION },
  save_meta_destination: {
    may: ADMINS,
    args: () => ({ name: unique(), dataset: '1234567890', token: 'a'.repeat(20) }),
  },
  remove_destination: { may: ADMINS, args: onDestination },
  rotate_secret: { may: ADMINS, args: onDestination },
  test_destination: { may: ADMINS, args: onDestination },
  resend_deliveries: { may: ADMINS, args: onDestination },
  answer_redirect: {
    may: ADMINS,
    args: async (...given) => ({
      ...(await onDestination(...given)),
      host: 'example.com',
      received: true,
    }),
  },
  read_delivery_log: { may: ADMINS, args: onDestination },
  read_lead_deliveries: { may: OWNERS, args: () => ({ lead: randomUUID() }) },
  list_sources: { may: ADMINS },
  save_source: { may: ADMINS, args: () => SOURCE },
  replace_source_secret: { may: ADMINS, args: onSource },
  map_source: {
    may: ADMINS,
    args: async (given) => ({ ...(await onSource(given)), fields: '{}' }),
  },
  dismiss_refusals: { may: ADMINS, args: onSource },
  remove_source: { may: ADMINS, args: onSource },
  read_source_log: { may: ADMINS, args: onSource },
  settle_failed_post: { may: ADMINS, args: () => ({ post: randomUUID() }) },
  find_source: { may: NOBODY, args: onSource },
  note_refusal: { may: NOBODY, args: onSource },
  store_posts: {
    may: NOBODY,
    args: async (given) => ({ ...(await onSource(given)), posts: '[]' }),
  },
  read_push_key: { may: OWNERS },
  save_subscription: {
    may: OWNERS,
    args: () => ({
      endpoint: DESTINATION.url,
      p256dh: 'a'.repeat(87),
      auth_secret: 'a'.repeat(22),
    }),
  },
  read_meta_source: { may: ADMINS, args: onMetaSource },
  check_meta_source: { may: ADMINS, args: onMetaSource },
  set_up_meta_source: {
    may: ADMINS,
    args: async (given) => ({
      ...(await onMetaSource(given)),
      page: '1234567890',
      app_secret: 'a'.repeat(32),
      token: 'a'.repeat(20),
    }),
  },
  lease_meta_source: { may: NOBODY, args: onMetaSource },
  record_meta_failures: {
    may: NOBODY,
    args: () => ({ source: randomUUID(), version: 0, failures: '[]' }),
  },
  record_catch_up: { may: NOBODY, args: () => ({ source: randomUUID(), version: 0, step: '{}' }) },
  find_deliveries: { may: NOBODY },
  lease_deliveries: { may: NOBODY, args: onDestination },
  record_deliveries: { may: NOBODY, args: () => ({ destination: randomUUID(), outcomes: '[]' }) },

  read_mail: { may: ADMINS },
  save_mail: {
    may: ADMINS,
    args: () => ({
      host: 'smtp.example.com',
      sender_address: address(),
      site: 'https://example.com',
    }),
  },
  remove_mail: { may: ADMINS },
  test_mail: { may: ADMINS, args: () => ({ address: address() }) },
  set_confirmations: { may: ADMINS, args: () => ({ wanted: false }) },
  save_mail_text: { may: ADMINS, args: () => ({ template: 'link' }) },
  send_invitation: {
    may: ADMINS,
    args: async ({ invite }) => ({ token: await invite(address()) }),
  },
  send_meeting: {
    may: OWNERS,
    args: async (given) => ({
      ...(await onCandidate(given)),
      agreed: JSON.stringify(['2099-01-05', '', '']),
      calendar_id: randomUUID(),
      sequence: 0,
      starts: '2099-01-05T12:00:00Z',
    }),
  },
  read_person_mails: { may: OWNERS, args: onCandidate },
  reopen_mailbox: {
    may: OWNERS,
    args: async (stage) => {
      const { lead } = await onCandidate(stage);
      return { lead, address: `${lead}@example.com` };
    },
  },
  read_site_address: { may: NOBODY },
  unsubscribe: { may: EVERYONE, args: ({ candidate }) => candidate.mailed() },

  candidate_link: { may: OWNERS, args: onCandidate },
  read_candidate_link: { may: OWNERS, args: onCandidate },
  share_candidate_link: {
    may: OWNERS,
    async args({ candidate }) {
      const { lead, token } = await candidate.sent();
      return { lead, link: `/candidato#${token}`, how: 'copied' };
    },
  },
  revoke_candidate_link: { may: OWNERS, args: onCandidate },
  save_whatsapp: { may: OWNERS, args: ({ seller }) => ({ member: seller, number: '' }) },
  read_candidate: { may: EVERYONE, args: byLink() },
  read_candidate_data: { may: EVERYONE, args: byLink() },
  set_contact: { may: EVERYONE, args: byLink({ wanted: false }) },
  answer_meeting: {
    may: EVERYONE,
    args: byLink({
      plan: JSON.stringify({ booking: '', day: '2099-01-05', time: '', place: '' }),
      answer: 'confirmed',
    }),
  },
  count_retention: { may: ADMINS, args: () => ({ months: 12 }) },
  save_retention: { may: ADMINS, args: () => ({ months: 0 }) },

  list_cofs: { may: ADMINS },
  add_cof: { may: ADMINS, args: ({ candidate }) => candidate.uploaded() },
  withdraw_cof: {
    may: ADMINS,
    args: async ({ candidate }) => ({ version: (await candidate.sent()).version }),
  },
  send_cof: {
    may: OWNERS,
    async args({ candidate }) {
      const { lead, version } = await candidate.sent();
      return { lead, version };
    },
  },
  read_cof_receipts: { may: OWNERS, args: onCandidate },
  request_cof_code: { may: EVERYONE, args: byLink() },
  check_cof_code: { may: EVERYONE, args: byLink({ code: '000000' }) },
  confirm_cof: {
    may: EVERYONE,
    args: byPass({ full_name: 'Visitante Teste', cpf: '12345678909', accepted: true }),
  },
  find_cof_file: { may: NOBODY, args: byPass() },
  record_cof_download: { may: NOBODY, args: byPass() },
};

/** Each is tried on a file that exists, and says who may do it in each bucket. */
const STORAGE = {
  upload: { media: EDITORS, cof: ADMINS, attempt: (storage) => storage.upload(unique()) },
  replace: { media: EDITORS, cof: NOBODY, attempt: (storage, file) => storage.replace(file) },
  move: { media: EDITORS, cof: NOBODY, attempt: (storage, file) => storage.move(file, unique()) },
  remove: { media: EDITORS, cof: NOBODY, attempt: (storage, file) => storage.remove(file) },
  createBucket: {
    media: NOBODY,
    cof: NOBODY,
    attempt: (storage) => storage.createBucket(unique()),
  },
  makePublic: { media: NOBODY, cof: NOBODY, attempt: (storage) => storage.makePublic() },
};

const onLead = (change) => ({ version: 'any', ...change });
const ACTIONS = {
  'work on a lead with no owner': {
    may: OWNERS,
    action: onLead({ work: { stage: 'lost' } }),
  },
  "work on someone else's lead": {
    may: ADMINS,
    owned: true,
    action: onLead({ work: { stage: 'lost' } }),
  },
  "return someone else's lead with a later rating": {
    may: ADMINS,
    owned: true,
    action: onLead({
      restore: {
        ...submission(),
        work: {},
        suspected_spam: false,
        created_at: '2025-01-01',
        rating: { version: 9 },
      },
    }),
  },
  'move a lead to the trash': { may: ADMINS, action: onLead({ work: { trashed: true } }) },
  'erase a lead': { may: ADMINS, action: onLead({ erase: true }) },
  'join two people': { may: ADMINS, action: onLead({ join: { person: SOMEONE } }) },
  "pass a note on to someone else's person": {
    may: TEAM,
    owned: true,
    action: onLead({ add_note: { text: 'Ligou' } }),
  },
  'add a lead': { may: TEAM, absent: true, action: onLead({ create: submission() }) },
};

/** A document's key, a change to it, and who may make it. */
const SITE_CHANGES = [
  ['settings/logo', () => ({ text: unique() }), EDITORS],
  ['forms/contact', () => ({ submitButtonText: unique() }), EDITORS],
  ['forms/contact', () => ({ webhookUrl: `https://example.com/${unique()}` }), ADMINS],
  ['forms/contact', () => ({ webhookUrl: '' }), ADMINS],
  ['forms/contact', () => ({ redirectUrl: `https://example.com/${unique()}` }), ADMINS],
  ['settings/seal', () => ({ dataId: unique() }), ADMINS],
  ['settings/measurement', () => ({ googleTagId: unique() }), ADMINS],
  ['settings/measurement', () => ({ metaPixelId: unique() }), ADMINS],
  [
    'settings/events',
    () => ({ items: [{ id: 'a', webhookUrl: 'https://example.com/a' }] }),
    ADMINS,
  ],
  [
    'settings/events',
    () => ({ items: [{ id: 'a', name: unique(), webhookUrl: 'https://example.com/a' }] }),
    EDITORS,
  ],
  [
    'settings/events',
    () => ({ items: [{ id: 'a' }, { id: 'b', webhookUrl: 'https://example.com/a' }] }),
    ADMINS,
  ],
  ['settings/events', () => ({ items: [{ id: unique() }] }), EDITORS],
];

describe.each([
  { name: 'the embedded backend', start: embeddedStage },
  ...(findPostgres() ? [{ name: 'PostgreSQL', start: postgresStage }] : []),
])('on $name', ({ start }) => {
  let stage;
  const callers = {};

  beforeAll(async () => {
    stage = await start();
    callers.anonymous = stage.anonymous;
    for (const name of SIGNED_IN) callers[name] = await stage.account(`${name}@example.com`);
    const places = [...TEAM.map((role) => [role, role]), ['unconfirmed', 'admin']];
    for (const [name, role] of places)
      await stage.service.insert('admins', { email: `${name}@example.com`, role });
    await stage.query(`update auth.users set email_confirmed_at = null where email like 'unconf%'`);
    await stage.query(`update private.sender set prints_mail_for = 'https://example.com'`);
    await stage.service.insert('form_submissions', { id: SOMEONE, form_id: 'contact', data: {} });
  });
  afterAll(() => stage.close());

  /** The callers for whom `attempt` has an effect. The least privileged go first. */
  async function whoCan(attempt) {
    const able = [];
    for (const name of EVERYONE) if (await attempt(callers[name])) able.push(name);
    return able;
  }

  async function changes(tables, write) {
    const read = async () => {
      const contents = [];
      for (const table of tables)
        contents.push(await stage.query(`select t::text from ${table} t order by 1`));
      return JSON.stringify(contents);
    };
    const before = await read();
    await write();
    return (await read()) !== before;
  }

  /** Empties a table, so that its own rows are valid to insert. The secret key puts them back. */
  async function whoCanRefill(table) {
    const empty = () => stage.query(`delete from public.${table} t returning to_jsonb(t) as row`);
    const held = await empty();
    const refill = async (caller) => {
      for (const { row } of held) await caller.insert(table, row);
    };
    const able = await whoCan(async (caller) => {
      await refill(caller);
      return (await empty()).length > 0;
    });
    expect(await changes([`public.${table}`], () => refill(stage.service))).toBe(true);
    return able;
  }

  const push = (caller, action) =>
    caller.call('push_actions', { batch: JSON.stringify([{ id: randomUUID(), ...action }]) });

  test.each(Object.entries(TABLES))(
    'table %s',
    async (table, { read, write, key, row, change }) => {
      const seed = async () =>
        key || expect((await stage.service.insert(table, row())).error).toBeFalsy();
      const column = key ?? Object.keys(row())[0];
      const writers = (attempt) =>
        whoCan(async (caller) => {
          await seed();
          return changes([`public.${table}`], () => attempt(caller));
        });
      await seed();
      expect(await whoCan(async (caller) => (await caller.select(table)).data?.length)).toEqual(
        read,
      );
      expect(
        await (row ? writers((caller) => caller.insert(table, row())) : whoCanRefill(table)),
      ).toEqual(write);
      expect(await writers((caller) => caller.update(table, change(), column))).toEqual(write);
      expect(await writers((caller) => caller.remove(table, column))).toEqual(write);
    },
  );

  test.each(Object.entries(CALLS))('function %s', async (name, { may, args = () => ({}) }) => {
    const invite = async (invited) =>
      (await callers.admin.call('invite_member', { address: invited, member_role: 'admin' })).data;
    const destination = async () =>
      (await callers.admin.call('save_destination', DESTINATION)).data.id;
    const source = async (fields = SOURCE) =>
      (await callers.admin.call('save_source', fields)).data.id;
    const candidate = candidateSteps(stage, callers.admin);
    const given = { invite, destination, source, candidate, seller: callers.sales.id };
    expect(
      await whoCan(async (caller) => !(await caller.call(name, await args(given))).error),
    ).toEqual(may);
  });

  test.each(
    Object.entries(CALLS).filter(([, { may, args }]) => may === OWNERS && args === onCandidate),
  )("function %s refuses a seller a colleague's person", async (name) => {
    const { lead } = await candidateSteps(stage, callers.admin).sent({
      owner_id: callers.admin.id,
    });
    expect(await whoCan(async (caller) => !(await caller.call(name, { lead })).error)).toEqual(
      ADMINS,
    );
  });

  describe.each(['media', 'cof'])('Storage, in %s', (bucket) => {
    async function uploaded() {
      const file = unique();
      expect((await callers.admin.storage(bucket).upload(file)).error).toBeFalsy();
      return file;
    }

    test.each(Object.entries(STORAGE))('%s', async (_name, { attempt, ...may }) => {
      const able = await whoCan(async ({ storage }) => {
        const file = await uploaded();
        return changes(['storage.objects', 'storage.buckets'], () =>
          attempt(storage(bucket), file),
        );
      });
      expect(able).toEqual(may[bucket]);
    });

    test('list', async () => {
      await uploaded();
      const able = await whoCan(async ({ storage }) => (await storage(bucket).list()).data?.length);
      expect(able).toEqual(bucket === 'cof' ? OWNERS : EDITORS);
    });

    test.runIf(bucket === 'cof')('read', async () => {
      const file = await uploaded();
      const able = await whoCan(async ({ storage }) => (await storage(bucket).read(file)).data);
      expect(able).toEqual(OWNERS);
    });
  });

  test('every bucket has its case above, and only the media are public', async () => {
    expect(await stage.query('select id, public from storage.buckets order by id')).toEqual([
      { id: 'cof', public: false },
      { id: 'media', public: true },
    ]);
  });

  test('nobody reads a private table through the API, not even with the secret key', async () => {
    const tables = await stage.query(
      `select relname, relrowsecurity from pg_class where relnamespace = 'private'::regnamespace and relkind = 'r'`,
    );
    expect(tables.map(({ relname }) => relname)).toContain('cof_receipts');
    expect(tables.filter(({ relrowsecurity }) => !relrowsecurity)).toEqual([]);
    for (const caller of [callers.anonymous, callers.admin, stage.service]) {
      for (const { relname } of tables) {
        const { error } = await caller.select(relname, 'private');
        expect(error?.message).toMatch(/permission denied|Invalid schema/);
      }
    }
  });

  test.each(Object.entries(ACTIONS))(
    'action: %s',
    async (_name, { may, owned, absent, action }) => {
      const able = await whoCan(async (caller) => {
        const [id, work] = [randomUUID(), owned ? { owner_id: callers.admin.id } : {}];
        if (!absent)
          await stage.service.insert('form_submissions', {
            id,
            form_id: 'contact',
            data: {},
            work,
          });
        return changes(['public.form_submissions'], () => push(caller, { target: id, ...action }));
      });
      expect(able).toEqual(may);
    },
  );

  test.each(SITE_CHANGES)('action %#, on %s', async (key, change, may) => {
    const able = await whoCan(async (caller) => {
      const { epoch, revision: at } = (await stage.anonymous.call('pull_site', { known: '' })).data;
      const action = { target: 'site', version: `${epoch}:${at}`, documents: { [key]: change() } };
      return (await push(caller, action)).data?.outcomes[0].outcome === 'applied';
    });
    expect(able).toEqual(may);
  });

  test('a webhook is guarded in the tables too', async () => {
    const settings = () => ({ webhookUrl: `https://example.com/${unique()}` });
    const writers = (attempt) =>
      whoCan((caller) => changes(['public.forms'], () => attempt(caller)));
    expect(
      await writers((caller) => caller.update('forms', { settings: settings() }, 'id')),
    ).toEqual(ADMINS);
    expect(await writers((caller) => caller.remove('forms', 'id'))).toEqual(ADMINS);
    await callers.marketing.insert('forms', { form_id: 'draft', settings: settings() });
    expect(await writers((caller) => caller.update('forms', { form_id: 'contact' }, 'id'))).toEqual(
      ADMINS,
    );
  });

  test('not even the secret key changes or deletes an activity', async () => {
    const { service } = stage;
    await service.insert('activities', TABLES.activities.row());
    for (const attempt of [
      () => service.update('activities', { kind: 'call' }, 'id'),
      () => service.remove('activities', 'id'),
    ])
      expect(await changes(['public.activities'], attempt)).toBe(false);
    const truncate = 'do $$ begin set local role service_role; truncate public.activities; end $$';
    await expect(stage.query(truncate)).rejects.toThrow(/permission denied|never changed/);
  });

  test("no reply holds a lead or an activity outside the caller's scope", async () => {
    const add = async (name, owner_id) => {
      const id = randomUUID();
      await stage.service.insert('form_submissions', {
        id,
        form_id: 'contact',
        data: { name },
        work: { owner_id, 'note:1': `Nota: ${name}` },
      });
      const later = { form_id: 'contact', data: { name: `De novo: ${name}` }, person_id: id };
      await stage.service.insert('form_submissions', later);
      return id;
    };
    const ids = [
      await add('Sem dono'),
      await add('Do vendedor', callers.sales.id),
      await add('De outro', callers.admin.id),
    ];
    const replies = new Map();
    for (const caller of Object.values(callers)) {
      const got = [
        await caller.select('form_submissions'),
        await caller.select('activities'),
        await caller.call('pull_changes', { after_revision: 0, removed_after: 0 }),
      ];
      for (const target of ids) got.push(await push(caller, { target }));
      replies.set(
        caller,
        got.map(({ data }) => JSON.stringify(data)),
      );
    }
    const readers = (name) =>
      whoCan((caller) => replies.get(caller).some((reply) => reply?.includes(name)));
    expect(await readers('Sem dono')).toEqual(['sales', 'admin']);
    expect(await readers('Do vendedor')).toEqual(['sales', 'admin']);
    expect(await readers('De outro')).toEqual(ADMINS);
    const [leads, activities] = replies.get(callers.sales);
    expect(leads).toContain('De novo: Do vendedor');
    expect(activities).toContain('Nota: Do vendedor');
    const sees = async (caller) => (await caller.call('sees_person', { person: ids[2] })).data;
    expect(await whoCan(sees)).toEqual(ADMINS);
  });

  test('only a full admin is an admin, and an account with no role is told to drop its leads', async () => {
    expect(await whoCan(async (caller) => (await caller.call('is_admin', {})).data)).toEqual(
      ADMINS,
    );
    const refusal = async (caller) =>
      (await caller.call('pull_changes', { after_revision: 0, removed_after: 0 })).error?.message;
    expect(await whoCan(async (caller) => (await refusal(caller)) === 'not_admin')).toEqual(
      SIGNED_IN.filter((caller) => !TEAM.includes(caller)),
    );
  });

  test('a profile is visible only to its owner', async () => {
    expect((await callers.stranger.select('profiles')).data).toMatchObject([
      { id: callers.stranger.id },
    ]);
  });

  test('every table and function has its case above, and every table row-level security', async () => {
    const tables = await stage.query(
      `select relname, relrowsecurity from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'v', 'm', 'p')`,
    );
    expect(tables.map(({ relname }) => relname).sort()).toEqual(Object.keys(TABLES).sort());
    expect(tables.filter(({ relrowsecurity }) => !relrowsecurity)).toEqual([]);
    const functions = await stage.query(
      `select proname from pg_proc where pronamespace = 'public'::regnamespace`,
    );
    expect(functions.map(({ proname }) => proname).sort()).toEqual(Object.keys(CALLS).sort());
  });

  test("the functions have the arguments that the app's types declare", async () => {
    const functions = await stage.query(
      `select proname, pg_get_function_identity_arguments(oid) as args from pg_proc
       where pronamespace = 'public'::regnamespace`,
    );
    const declared = Object.entries(FUNCTIONS).map(([name, args]) => [
      name,
      Object.entries(args)
        .map((arg) => arg.join(' '))
        .join(', '),
    ]);
    expect(Object.fromEntries(functions.map(({ proname, args }) => [proname, args]))).toMatchObject(
      Object.fromEntries(declared),
    );
  });

  // A private function that Postgres inlines has its caller's.
  test('every function has an empty search path, and the API roles no private one', async () => {
    const loose = await stage.query(
      `select proname from pg_proc
       where pronamespace in ('public'::regnamespace, 'private'::regnamespace)
         and (not coalesce(proconfig @> array['search_path=""'], false)
             and (prosecdef or pronamespace = 'public'::regnamespace or prolang <> (select oid from pg_language where lanname = 'sql'))
           or pronamespace = 'private'::regnamespace
             and (has_function_privilege('anon', oid, 'execute') or has_function_privilege('authenticated', oid, 'execute')))`,
    );
    expect(loose).toEqual([]);
  });
});
