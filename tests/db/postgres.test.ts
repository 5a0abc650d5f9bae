// PGlite has one connection and grants every table to everyone, so races and grants need a server.
import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { SLOT } from '../support/answers';
import { connectAs, findPostgres, startPostgres } from '../support/postgres';
import { startReceiver } from '../support/receiver';
import { allowLoopback, makeDue, testSender } from '../support/sender';
import { submission } from '../support/submissions';
import { checkAnyBatch } from './any-batch';

const installed = Boolean(findPostgres());
let postgres;
beforeAll(async () => void (postgres = installed && (await startPostgres())));
afterAll(() => postgres && postgres.close());

const range = (length) => Array.from({ length }, (_, index) => index);
const call = async (client, name, argument) =>
  (await client.query(`select public.${name}($1) as reply`, [argument])).rows[0].reply;
const submit = (client, items) => call(client, 'submit_forms', JSON.stringify(items));
const push = (client, actions) => call(client, 'push_actions', JSON.stringify(actions));
const pull = async (client, after) =>
  (await client.query('select public.pull_changes($1, 0) as reply', [after])).rows[0].reply;

describe.skipIf(!installed).each([
  { name: 'with_default_grants', defaultGrants: true },
  { name: 'without_default_grants', defaultGrants: false },
])('PostgreSQL $name', ({ name, defaultGrants }) => {
  let connect, owner;
  const rows = async (sql, parameters) => (await owner.query(sql, parameters)).rows;

  const as = (role, claims) => connectAs(connect, role, claims);

  async function newAdmin() {
    const sub = randomUUID();
    const email = `${sub}@example.com`;
    await rows('insert into auth.users (id, email, email_confirmed_at) values ($1, $2, now())', [
      sub,
      email,
    ]);
    await rows('insert into public.admins (email) values ($1)', [email]);
    return Object.assign(await as('authenticated', { sub, email }), { email });
  }

  /** Waits until `client`'s statement has finished or is stuck behind a lock. */
  async function settledOrBlocked(client, statement) {
    let settled = false;
    statement.then(
      () => (settled = true),
      () => (settled = true),
    );
    const blocked = () =>
      rows('select from pg_locks where pid = $1 and not granted', [client.processID]);
    await expect
      .poll(async () => settled || (await blocked()).length > 0, { timeout: 30_000 })
      .toBe(true);
  }

  async function pullAll(admin, device) {
    for (;;) {
      const { leads, tombstones, versions } = await pull(admin, device.revision);
      const page = [...leads, ...tombstones, ...versions];
      if (page.length === 0) return;
      for (const { id } of leads) device.ids.add(id);
      device.revision = Math.max(...page.map(({ revision }) => revision));
    }
  }

  beforeAll(async () => {
    connect = await postgres.createDatabase(name, { defaultGrants });
    owner = await connect();
  });

  test('the API roles hold exactly the privileges that the migrations name', async () => {
    const held = async (role) => {
      const granted = await rows(
        `select relname || ' ' || string_agg(privilege, ',' order by privilege) as grant
         from pg_class, unnest(array['select', 'insert', 'update', 'delete', 'truncate']) as privilege
         where relnamespace::regnamespace::text in ('public', 'private') and relkind in ('r', 'v')
           and has_table_privilege($1, oid, privilege)
         group by relname
         union all
         select proname || '()' from pg_proc
         where pronamespace::regnamespace::text in ('public', 'private')
           and has_function_privilege($1, oid, 'execute')`,
        [role],
      );
      return granted.map(({ grant }) => grant).sort();
    };
    const siteTables = ['forms', 'site_content', 'site_settings', 'site_styles'];
    const publicFunctions = [
      'check_copy()',
      'open_invitation()',
      'published_rows()',
      'pull_site()',
      'read_health()',
      'report_unsent()',
      'submit_forms()',
      // Each of these needs the token of a candidate's link or mail.
      ...[
        'read_candidate',
        'read_candidate_data',
        'answer_meeting',
        'set_contact',
        'unsubscribe',
        'request_cof_code',
        'check_cof_code',
        'confirm_cof',
      ].map((name) => `${name}()`),
    ];
    const secretKeys = [
      ['find_deliveries', 'lease_deliveries', 'record_deliveries', 'finish_restore'],
      ['find_source', 'note_refusal', 'store_posts'],
      ['lease_meta_source', 'record_meta_failures', 'record_catch_up'],
      ['find_cof_file', 'record_cof_download', 'read_site_address'],
    ].flat();
    const functions = await rows(
      `select proname || '()' as name from pg_proc
       where pronamespace = 'public'::regnamespace and proname <> all ($1)`,
      [secretKeys],
    );

    expect(await held('anon')).toEqual(
      [...siteTables.map((table) => `${table} select`), ...publicFunctions].sort(),
    );
    expect(await held('authenticated')).toEqual(
      [
        ...siteTables.map((table) => `${table} delete,insert,select,update`),
        ...['activities', 'document_versions', 'form_submissions', 'profiles'].map(
          (table) => `${table} select`,
        ),
        ...functions.map((called) => called.name),
      ].sort(),
    );
  });

  test('no function updates or deletes without a `where`, which a hosted project refuses', async () => {
    const writes = await rows(
      `select proname, write[1] as text
       from pg_proc, regexp_matches(prosrc, '(\\m(?:update \\w+\\.|delete from )[^;]*)', 'g') as write
       where pronamespace::regnamespace::text in ('public', 'private')`,
    );
    const outermost = (sql) =>
      /\([^()]*\)/.test(sql) ? outermost(sql.replace(/\([^()]*\)/g, '')) : sql;
    expect(writes.length).toBeGreaterThan(30);
    expect(writes.filter(({ text }) => !/\bwhere\b/.test(outermost(text)))).toEqual([]);
  });

  test("Auth's role, with no rights outside its schema, can confirm and delete a member", async () => {
    const role = `${name}_auth`;
    await owner.query(
      `create role ${role} bypassrls; grant usage on schema auth to ${role}; grant all on auth.users to ${role}`,
    );
    const [auth, id] = [await as(role), randomUUID()];
    const place = () => rows(`select user_id from public.admins where email = 'auth@example.com'`);
    await auth.query(
      `insert into auth.users (id, email, raw_user_meta_data) values ($1, 'auth@example.com', '{"invitation": "x"}')`,
      [id],
    );
    await auth.query('update auth.users set email_confirmed_at = now() where id = $1', [id]);
    await rows(`insert into public.admins (email, role) values ('auth@example.com', 'sales')`);
    expect(await place()).toEqual([{ user_id: id }]);
    await auth.query('delete from auth.users where id = $1', [id]);
    expect(await place()).toEqual([{ user_id: null }]);
  });

  test('leads reach an admin and the secret key, and nobody else', async () => {
    const service = await as('service_role');
    const inserted = await service.query(
      `insert into public.form_submissions (form_id, data) values ('contact', '{"name": "Visitante Teste"}') returning id`,
    );
    const read = (client) =>
      client.query('select id from public.form_submissions where id = $1', [inserted.rows[0].id]);
    const stranger = await as('authenticated', { sub: randomUUID() });

    expect((await read(await newAdmin())).rowCount).toBe(1);
    expect((await read(stranger)).rowCount).toBe(0);
    await expect(pull(stranger, 0)).rejects.toThrow('signed_out');
    const revoked = await newAdmin();
    await rows('delete from public.admins where email = $1', [revoked.email]);
    await expect(pull(revoked, 0)).rejects.toThrow('not_admin');
    await expect(read(await as('anon'))).rejects.toThrow('permission denied');
  });

  test('30 bookings from three connections at once fill a slot of 10, and 20 wait', async () => {
    await rows('select private.write_document($1, $2)', [
      'settings/events',
      { items: [{ id: 'feira', slotCapacity: 10 }] },
    ]);
    let people = 0;
    const booking = () =>
      submission(
        { ...SLOT, name: `Visitante ${++people}` },
        { form_id: 'scheduling', context: { event_id: 'feira' } },
      );
    const receipts = await Promise.all(
      range(3).map(async () => {
        const [tablet, own] = [await as('anon'), []];
        for (const _ of range(10)) own.push(...(await submit(tablet, [booking()])));
        return own;
      }),
    );
    const stored = await rows(
      `select work ->> 'booking' as state from public.form_submissions where event_id = 'feira'`,
    );
    expect(stored).toHaveLength(30);
    expect(stored.filter(({ state }) => state === 'waitlisted')).toHaveLength(20);
    expect(receipts.flat().filter(({ waitlisted }) => waitlisted)).toHaveLength(20);
  });

  test('one id submitted on eight connections at once is stored once, with eight receipts', async () => {
    const tablets = await Promise.all(range(8).map(() => as('anon')));
    const items = range(20).map(() => submission());
    const replies = await Promise.all(
      tablets.map((tablet, index) => submit(tablet, index % 2 ? items : items.toReversed())),
    );

    for (const reply of replies) {
      expect(reply).toEqual(
        expect.arrayContaining(items.map(({ id }) => ({ id, status: 'received' }))),
      );
    }
    const stored = await rows('select from public.form_submissions where id = any ($1)', [
      items.map(({ id }) => id),
    ]);
    expect(stored).toHaveLength(20);
  });

  test.each(['commit', 'rollback'])(
    'a repeat that overtakes an open call is stored once after its %s',
    async (end) => {
      const [first, second, item] = [await as('anon'), await as('anon'), submission()];
      await first.query('begin');
      await submit(first, [item]);
      const repeat = submit(second, [item]);
      await settledOrBlocked(second, repeat);
      await first.query(end);

      expect(await repeat).toEqual([{ id: item.id, status: 'received' }]);
      expect(
        await rows('select from public.form_submissions where id = $1', [item.id]),
      ).toHaveLength(1);
    },
  );

  test('a pull between two overlapping writes skips neither', async () => {
    const [slow, quick, admin] = [await as('service_role'), await as('anon'), await newAdmin()];
    const [early, late] = [submission(), submission()];
    const device = { revision: 0, ids: new Set() };
    await slow.query('begin');
    await slow.query(
      `insert into public.form_submissions (id, form_id, data) values ($1, 'contact', '{}')`,
      [early.id],
    );
    // Were it to commit first with the higher revision, the cursor would pass the earlier row for good.
    const overtaking = submit(quick, [late]);
    await settledOrBlocked(quick, overtaking);
    await pullAll(admin, device);
    await slow.query('commit');
    await overtaking;
    await pullAll(admin, device);

    expect([...device.ids]).toEqual(expect.arrayContaining([early.id, late.id]));
  });

  test('actions in opposite orders never deadlock, and no accepted one is overwritten', async () => {
    const admins = [];
    while (admins.length < 4) admins.push(await newAdmin());
    const [tablet, lead] = [await as('anon'), submission({ name: 'Disputada' })];
    await submit(tablet, [lead]);
    const keys = ['settings/race', 'content/race/hero', 'styles/race'];
    const read = ['site', lead.id].map((target) => ({ id: randomUUID(), target }));

    const accepted = { site: 0, [lead.id]: 0 };
    const increment = async (admin, index) => {
      const inOrder = (list) => (index % 2 ? list : list.toReversed());
      for (const _ of range(15)) {
        const { epoch, site, leads } = await push(admin, read);
        const next = (held) => ({ count: (held?.count ?? 0) + 1 });
        const actions = inOrder([
          {
            id: randomUUID(),
            target: 'site',
            version: `${epoch}:${site.revision}`,
            documents: Object.fromEntries(keys.map((key) => [key, next(site.documents[key])])),
          },
          {
            id: randomUUID(),
            target: lead.id,
            version: `${epoch}:${leads[0].revision}`,
            work: next(leads[0].work),
          },
        ]);
        const { outcomes } = await push(admin, actions);
        for (const [at, { outcome }] of outcomes.entries())
          if (outcome === 'applied') accepted[actions[at].target] += 1;
      }
    };
    const keepSubmitting = async () => {
      for (const _ of range(15)) await submit(tablet, [submission(), lead]);
    };
    await Promise.all([...admins.map(increment), keepSubmitting()]);

    const { documents } = await call(tablet, 'pull_site', '');
    const [{ work }] = await rows('select work from public.form_submissions where id = $1', [
      lead.id,
    ]);
    expect(Math.min(...Object.values(accepted))).toBeGreaterThan(0);
    expect(keys.map((key) => documents[key].count)).toEqual(keys.map(() => accepted.site));
    expect(work.count).toBe(accepted[lead.id]);
  });

  test('of four actions for one version, exactly one is applied, and a repeat of it changes nothing', async () => {
    const admins = [];
    while (admins.length < 4) admins.push(await newAdmin());
    const lead = submission();
    await submit(await as('anon'), [lead]);
    const both = (site, work) => [
      { id: randomUUID(), target: 'site', ...site },
      { id: randomUUID(), target: lead.id, ...work },
    ];
    const { epoch, site, leads } = await push(admins[0], both());
    const batches = admins.map(({ email: owner }) =>
      both(
        { version: `${epoch}:${site.revision}`, documents: { 'settings/first': { owner } } },
        { version: `${epoch}:${leads[0].revision}`, work: { owner } },
      ),
    );
    const replies = await Promise.all(admins.map((admin, at) => push(admin, batches[at])));
    const outcomes = replies.map((reply) => reply.outcomes.map(({ outcome }) => outcome).join());
    expect(outcomes.toSorted()).toEqual(['applied,applied', ...Array(3).fill('stale,stale')]);

    const winner = outcomes.indexOf('applied,applied');
    const repeat = await push(admins[winner], batches[winner]);
    expect([repeat.outcomes, repeat.leads]).toEqual([
      replies[winner].outcomes,
      replies[winner].leads,
    ]);
    expect(repeat.site.documents['settings/first']).toEqual({ owner: admins[winner].email });
  });

  test.runIf(defaultGrants)(
    'any batch gets receipts or a named refusal, and the next lead is stored',
    async () => {
      const visitor = await as('anon');
      const refusal = ({ code, message }) => ({ status: Number(code.replace('PT', '')), message });
      await checkAnyBatch((batch) => call(visitor, 'submit_forms', batch).catch(refusal), rows);
    },
  );

  test('refusals and repeats are answered while another writer holds the lock', async () => {
    const [writer, visitor, stored] = [await connect(), await as('anon'), submission()];
    const stranger = await as('authenticated', { sub: randomUUID() });
    await submit(visitor, [stored]);
    for (const client of [visitor, stranger]) await client.query(`set lock_timeout = '1s'`);
    await visitor.query(`set request.headers = '{"cf-connecting-ip": "192.0.2.1"}'`);
    await rows(`insert into private.submission_counts values (md5('192.0.2.1'), now(), 4999)`);
    await writer.query('begin; select private.lock_revisions()');
    onTestFinished(() => writer.query('rollback'));

    expect(
      await call(visitor, 'submit_forms', `[[${Array(5000).fill('1e131071')}]]`),
    ).toMatchObject([{ reason: expect.stringMatching(/^invalid_number/) }]);
    await expect(submit(visitor, [submission()])).rejects.toThrow('per 10 minutes');
    expect(await submit(visitor, [stored])).toEqual([{ id: stored.id, status: 'received' }]);
    await expect(stranger.query('delete from public.forms')).rejects.toThrow('Only admins');
  });

  test('of two admins who remove each other at once, one does, though a third would remain', async () => {
    await rows('delete from public.admins');
    const [first, second, third] = [await newAdmin(), await newAdmin(), await newAdmin()];
    const remove = (admin, other) => admin.query('select public.remove_member($1)', [other.email]);
    await first.query('begin');
    await remove(first, second);
    const retaliation = remove(second, first);
    await settledOrBlocked(second, retaliation);
    await first.query('commit');

    await expect(retaliation).rejects.toThrow('not_admin');
    expect(
      (await rows('select email from public.admins')).map(({ email }) => email).sort(),
    ).toEqual([first.email, third.email].sort());
  });
});

describe.skipIf(!installed)('senders on PostgreSQL', () => {
  let connect, query, receiver, secret;
  const queryAs = (client) => async (sql, values) => (await client.query(sql, values)).rows;
  const sender = async (options) =>
    testSender(queryAs(await connectAs(connect, 'service_role')), options);
  const states = () => query('select state, count(*)::int from private.delivery_log group by 1');

  beforeAll(async () => {
    connect = await postgres.createDatabase('senders', { defaultGrants: false });
    [query, receiver] = [queryAs(await connect()), await startReceiver()];
    await allowLoopback(query);
    [{ secret }] = await query(
      `insert into private.destinations (kind, name, url, events, secret)
       values ('webhook', 'crm', $1, '{lead.created, lead.updated}', private.new_secret()) returning secret`,
      [receiver.url('/crm')],
    );
  });
  afterAll(() => receiver.close());
  beforeEach(async () => {
    receiver.reset();
    await query('delete from private.deliveries');
  });

  test('two at once post each event once, while a writer holds the revision lock', async () => {
    const visitor = await connectAs(connect, 'anon');
    const leads = range(300).map(() => submission());
    for (const at of [0, 100, 200]) await submit(visitor, leads.slice(at, at + 100));
    await visitor.query('begin');
    await submit(visitor, [submission()]);
    const senders = [await sender(), await sender()];
    // Nothing is answered until both hold a lease.
    const held = [];
    receiver.answer('/crm', (response) => held.push(response));
    const sending = Promise.all(senders.map((send) => send()));
    await expect.poll(() => held.length, { timeout: 30_000 }).toBe(16);
    receiver.answer('/crm', 200);
    for (const response of held) response.end();
    await sending;
    await visitor.query('rollback');
    const sent = receiver.events('/crm', secret).map(({ data }) => data.id);
    expect(sent.sort()).toEqual(leads.map(({ id }) => id).sort());
  });

  test('with a receiver that fails and hangs, and a sender that dies, each event arrives under one id', async () => {
    const leads = range(40).map(() => submission());
    await submit(await connectAs(connect, 'anon'), leads);
    await query('select lease_deliveries(id) from private.destinations');
    const senders = [await sender({ deadlineMs: 300 }), await sender({ deadlineMs: 300 })];
    const accepted = new Set();
    let posts = 0;
    receiver.answer('/crm', (response, { headers }) => {
      // It mends after a while, so that no event runs out of attempts by bad luck.
      const isFaulty = ++posts <= 55;
      if (isFaulty && posts % 13 === 0) return;
      const fails = isFaulty && posts % 3 === 0;
      if (!fails) accepted.add(headers['webhook-id']);
      response.writeHead(fails ? 500 : 200).end();
    });
    while ((await states()).some(({ state }) => state === 'waiting' || state === 'retrying')) {
      await makeDue(query);
      await Promise.all(senders.map((send) => send()));
    }
    expect(await states()).toEqual([{ state: 'delivered', count: 40 }]);
    const events = receiver.events('/crm', secret);
    expect(accepted.size).toBe(40);
    expect(new Set(events.map(({ id, data }) => `${id} ${data.id}`)).size).toBe(40);
  });

  test('a change made while an earlier one is being leased is not lost', async () => {
    const lead = submission();
    const [writer, send] = [await connect(), await sender()];
    await submit(writer, [lead]);
    const setStage = (stage) =>
      writer.query('update form_submissions set work = $1 where id = $2', [{ stage }, lead.id]);
    await setStage('contacted');
    await writer.query('begin');
    await setStage('meeting');
    await send();
    await writer.query('commit');
    await send();
    expect(receiver.events('/crm', secret).at(-1).data.stage).toBe('meeting');
  });
});
