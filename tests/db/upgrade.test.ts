import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { events } from '../../src/domain/site/content/events';
import { models } from '../../src/domain/site/content/models';
import { migrationFiles } from '../../src/host/backend/migrations';
import { COMING_FAIR } from '../support/fairs';
import { connectAs, findPostgres, startPostgres } from '../support/postgres';
import { frozen } from '../support/released';
import { submission } from '../support/submissions';
import { startRelease2 } from './release-2';

const RELEASED = Object.keys(frozen('v1/migrations'));

const call = async (caller, sql, ...items) =>
  (await caller.query(`select ${sql} as reply`, items.length > 0 ? [JSON.stringify(items)] : []))
    .rows[0].reply;

let postgres;
beforeAll(async () => void (postgres = findPostgres() && (await startPostgres())));
afterAll(() => postgres?.close());

describe.skipIf(!findPostgres())("release 1's leads", () => {
  let client;

  /** Connects `client` to a new database as release 1 left it. `later` are the upgrade's migrations. */
  async function startRelease1(name) {
    const files = await migrationFiles();
    const migrations = files.filter((file) => RELEASED.some((held) => file.endsWith(held)));
    const connect = await postgres.createDatabase(name, { migrations });
    client = await connect();
    return { connect, later: files.slice(RELEASED.length) };
  }

  async function addAdmin() {
    const id = randomUUID();
    await client.query(
      `insert into auth.users (id, email, email_confirmed_at) values ($1, 'a@example.com', now())`,
      [id],
    );
    await client.query(`insert into public.admins values ('a@example.com')`);
    return id;
  }

  const publish = ({ key }, items) =>
    client.query('select private.write_document($1, $2)', [key, { items }]);
  const reprice = (prices) =>
    publish(
      models,
      models.defaults.items.map((model) => ({
        ...model,
        investment: prices[model.id] ?? model.investment,
      })),
    );
  const submit = (name, investmentAmount, context = {}) =>
    client.query('select public.submit_forms($1)', [
      JSON.stringify([submission({ name, investmentAmount }, { context })]),
    ]);

  test('get their model and fair where that is certain, and keep them', async () => {
    const { later } = await startRelease1('upgrade');
    const [fair] = events.defaults.items;
    await submit('first price', 'R$\u00a044.997', { event: fair.slug });
    await submit('a number', 14_997);
    await submit('no such price', 'R$ 1', { event: 'desconhecida' });
    await reprice({ store: 50_000.5, office: 14_997 });
    await submit('second price', 'R$ 50.000,50');
    await submit('shared price', 'R$ 14.997');
    await publish(events, [
      { ...fair, slug: 'antiga' },
      { ...fair, id: 'next' },
    ]);
    await submit('renamed fair', undefined, { event: 'antiga' });
    await submit('shared address', undefined, { event: fair.slug });

    await client.query('set role project_owner');
    for (const file of later) await client.query(readFileSync(file, 'utf8'));
    await reprice({ store: 60_000 });
    await submit('old tablet', 'R$ 44.997');
    await submit('by id', 'R$ 14.997', { model: 'office', event: fair.slug, event_id: 'next' });

    const { rows } = await client.query(
      `select data ->> 'name' as name, model_id, event_id from public.form_submissions`,
    );
    expect(Object.fromEntries(rows.map((row) => [row.name, [row.model_id, row.event_id]]))).toEqual(
      {
        'first price': ['store', fair.id],
        'a number': ['home_franchise', null],
        'no such price': [null, null],
        'second price': ['store', null],
        'shared price': [null, null],
        'renamed fair': [null, fair.id],
        'shared address': [null, null],
        'old tablet': ['store', null],
        'by id': ['office', 'next'],
      },
    );
  });

  test("keep their admins, and a person's two leads become one person", async () => {
    const { connect, later } = await startRelease1('team');
    const sub = await addAdmin();
    for (const name of ['Teste Um', 'teste um', 'Outro Teste']) await submit(name);
    await client.query(`update public.form_submissions set work = '{"owner": "Apelido"}'`);

    await client.query('set role project_owner');
    for (const file of later) await client.query(readFileSync(file, 'utf8'));
    const admin = await connectAs(connect, 'authenticated', { sub });
    const { rows } = await admin.query(
      'select id, person_id, work from public.form_submissions order by created_at',
    );
    expect(rows.map(({ person_id }) => person_id)).toEqual([null, rows[0].id, null]);
    expect(rows.map(({ work }) => work.owner)).toEqual(['Apelido', undefined, 'Apelido']);
  });

  test('are taken between any two migrations, and from release 2 on are worked and pulled too', async () => {
    const { connect, later } = await startRelease1('midway');
    const sub = await addAdmin();
    await client.query('set role project_owner');
    const visitor = await connectAs(connect, 'anon');
    const admin = await connectAs(connect, 'authenticated', { sub, email: 'a@example.com' });
    const release2 = Object.keys(frozen('v2/migrations')).at(-1);

    for (const [index, file] of later.entries()) {
      await client.query(readFileSync(file, 'utf8'));
      const lead = submission();
      expect(await call(visitor, 'submit_forms($1)', lead), file).toEqual([
        { id: lead.id, status: 'received' },
      ]);
      expect(await call(visitor, 'pull_site()'), file).toHaveProperty('documents');
      if (basename(file) < release2) continue;

      const { epoch, revision } = await call(admin, 'pull_site()');
      const documents = { 'content/home/hero': { title: file } };
      const { outcomes } = await call(
        admin,
        'push_actions($1)',
        { id: randomUUID(), target: lead.id, version: 'any', work: { stage: 'contacted' } },
        { id: randomUUID(), target: 'site', version: `${epoch}:${revision}`, documents },
      );
      expect(outcomes, file).toMatchObject([{ outcome: 'applied' }, { outcome: 'applied' }]);
      const { leads } = await call(admin, 'pull_changes(after_revision => 0, removed_after => 0)');
      expect(leads, file).toHaveLength(index + 1);
    }
  });

  test('take no edit a second time, and still take one that had met a conflict', async () => {
    const { connect, later } = await startRelease1('edits');
    const admin = await connectAs(connect, 'authenticated', { sub: await addAdmin() });
    const lead = submission();
    await call(admin, 'submit_forms($1)', lead);
    const edits = ['contacted', 'meeting', 'cof'].map((value, at) => ({
      id: randomUUID(),
      target: `leads/${lead.id}`,
      field: 'stage',
      base: at === 1 ? 'contacted' : null,
      value,
    }));
    const { outcomes } = await call(admin, 'apply_edits($1)', ...edits);
    expect(outcomes.map(({ outcome }) => outcome)).toEqual(['applied', 'applied', 'conflict']);

    await client.query('set role project_owner');
    for (const file of later) await client.query(readFileSync(file, 'utf8'));
    const stageAfter = async ({ id, value }) => {
      const action = { id, target: lead.id, version: 'any', work: { stage: value } };
      return (await call(admin, 'push_actions($1)', action)).leads[0].work.stage;
    };
    expect([await stageAfter(edits[0]), await stageAfter(edits[2])]).toEqual(['meeting', 'cof']);
  });
});

describe.skipIf(!findPostgres())("release 2's leads", () => {
  const day = (number) => `2026-03-0${number}T12:00:00.000Z`;
  const note = (text, author) => ({ text, author, at: day(1) });
  const idFrom = (...parts) =>
    createHash('sha256').update(parts.join(' ')).digest('hex').slice(0, 32);
  const leads = {};
  let project, ana, beto, head, queued;

  const row = async (name) =>
    (await project.query('select * from form_submissions where id = $1', [leads[name].id]))[0];
  const timeline = (name, kinds) =>
    project.query(
      `select replace(id::text, '-', '') as id, kind, author, author_id, private.iso(at) as at, data from activities
       where person_id = $1 and kind = any ($2) order by activities.at, position`,
      [leads[name].id, kinds],
    );
  const deliveries = () => project.query('select * from private.deliveries order by id');

  /** `work` is set by the admin, with `made_at` on the first day. */
  async function add(key, name, phone, { work, data, context, ...rest } = {}) {
    context = { page_url: '/', ...context };
    leads[key] = submission({ name, phone, ...data }, { context, ...rest });
    await project.submit(leads[key]);
    if (work) await change(key, work, 1);
  }
  const change = (key, work, when, who = project.admin) =>
    who.push([leads[key], { work, made_at: day(when) }]);
  const book = (key, name, phone, work) =>
    add(key, name, phone, {
      form_id: 'scheduling',
      data: { preferred_day: 'sexta-26', preferred_time: key },
      context: { event_id: COMING_FAIR.id },
      work,
    });

  beforeAll(async () => {
    project = await startRelease2(postgres, 'release_2');
    ({ ana, beto } = project);
    await project.query(`insert into private.destinations (kind, name, url, events)
      values ('webhook', 'CRM', 'https://crm.example.com', '{lead.created, lead.updated}')`);

    const called = { channel: 'phone', outcome: 'talked', author: 'Ana', at: day(2) };
    await add('rui', 'Rui Lima', '31987412356', { work: ana.owns });
    await add('ruiAgain', 'Rui', '3187412356', { work: beto.owns });
    await change('rui', { 'note:a': note('Fica', 'Ana'), 'note:b': note('Sai', 'Ana') }, 2, ana);
    await change('rui', { 'note:b': null, 'call:c': called, firstContactAt: day(2) }, 2, ana);
    await change('rui', { stage: 'contacted', nextAction: '2026-04-01' }, 2, ana);
    await change('ruiAgain', { stage: 'meeting', 'note:b': note('Outra', 'Beto') }, 3, beto);
    await change(
      'ruiAgain',
      { stage: 'cof', cofDate: '2026-03-04', nextAction: '2026-04-02' },
      4,
      beto,
    );

    await add('eva', 'Eva Reis', '21976543210');
    await add('evaAgain', 'Eva Reis', '21976543210');
    for (const key of ['eva', 'evaAgain'])
      await change(key, { stage: 'contacted', 'contact:name': 'Eva Reis Luz' }, 2);
    await add('evaUntouched', 'Eva', '21976543210');

    for (const name of ['Maria', 'Maria Clara Lima', 'Maria José Reis'])
      await add(name, name, '1133334444');
    await add('ivo', 'Ivo Dias', '41988776655');
    await add('ivoCorrected', 'Ivo', '41988776655', { work: { 'contact:phone': '41911223344' } });
    await add('trashed', 'Ivo Dias', '41988776655', { work: { trashed: true } });
    await add('test', 'Ivo Dias', '41988776655', { context: { test: true } });
    await add('spam', 'Rui Lima', '31987412356', { context: { trap: true } });
    await add('rated', 'Lia', '', {
      context: { device_id: 'tablet' },
      rating: { version: 2, temperature: 'hot', note: 'Tem ponto' },
    });
    await add('plain', 'Gil', '');

    await add('lost', 'Davi', '51987651234', { work: { stage: 'lost' } });
    await book('held', 'Davi', '51987651234');
    await add('open', 'Caio', '61987651234', { work: { stage: 'meeting' } });
    await book('freed', 'Caio', '61987651234', { stage: 'lost' });

    await project.upgrade({
      beforePeople: async () => {
        [{ head }] = await project.query('select last_value as head from private.revisions');
        queued = await deliveries();
      },
    });
  });

  test('become one person where the matcher or a correction says so, and no longer through a short name', async () => {
    const names = new Map(Object.entries(leads).map(([name, { id }]) => [id, name]));
    const later = await project.query(
      'select id, person_id from form_submissions where person_id is not null',
    );
    expect(
      Object.fromEntries(later.map(({ id, person_id }) => [names.get(id), names.get(person_id)])),
    ).toEqual({
      ruiAgain: 'rui',
      spam: 'rui',
      evaAgain: 'eva',
      evaUntouched: 'eva',
      'Maria Clara Lima': 'Maria',
      ivoCorrected: 'ivo',
      held: 'lost',
      freed: 'open',
    });
    expect(await row('ivo')).toMatchObject({ phone_key: '41911223344', came_by: 'form' });
  });

  test('keep every note, call and rating, under the ids that a device derives', async () => {
    expect(await timeline('rui', ['note', 'call', 'take_back'])).toMatchObject([
      { id: idFrom(leads.rui.id, 'note:a', 'Fica'), author_id: ana.id, at: day(1) },
      { data: { text: 'Outra' }, author: 'Beto' },
      { id: idFrom(leads.rui.id, 'call:c'), data: { outcome: 'talked' }, at: day(2) },
    ]);
    expect(await timeline('rated', ['rating'])).toMatchObject([
      { data: { temperature: 'hot', note: 'Tem ponto' } },
    ]);
  });

  test('have their history in the timeline, and one gesture on two leads once', async () => {
    const changes = await timeline('rui', ['stage', 'owner']);
    expect(changes.slice(0, 5).map(({ at, author, data }) => [at, author, data])).toEqual([
      [day(1), 'Admin', { ...ana.owns, former: { owner: null } }],
      [day(1), 'Admin', { ...beto.owns, former: { owner: null } }],
      [day(2), 'Ana', { stage: 'contacted', former: { stage: null } }],
      [day(3), 'Beto', { stage: 'meeting', former: { stage: null } }],
      [day(4), 'Beto', { stage: 'cof', former: { stage: 'meeting' } }],
    ]);
    expect(changes[4]).toMatchObject({
      id: idFrom(leads.ruiAgain.id, 'stage', day(4), 'cof'),
      author_id: beto.id,
    });
    expect(await timeline('eva', ['stage', 'details'])).toMatchObject([
      { kind: 'stage' },
      { data: { 'contact:name': 'Eva Reis Luz', former: { 'contact:name': 'Eva Reis' } } },
    ]);
  });

  test('stay in a queue, and bookings keep the places that they had', async () => {
    const newsAt = (await row('evaUntouched')).created_at.toISOString();
    expect((await row('eva')).work).toMatchObject({ news: 'lead', newsAt });
    expect((await row('Maria')).work).toEqual({});
    expect(await row('held')).toMatchObject({
      slot: expect.any(String),
      work: { bookedAfterLoss: true },
    });
    expect(await row('freed')).toMatchObject({
      slot: null,
      work: { booking: 'waitlisted', bookingRepeated: true },
    });
    const drifted =
      'select id from form_submissions as lead where slot is distinct from private.slot_of(lead)';
    expect(await project.query(drifted)).toEqual([]);
  });

  test('are downloaded again if they changed, and nothing is announced', async () => {
    const { leads: pulled } = await call(project.admin.client, `pull_changes(${head}, 0)`);
    const unchanged = Object.keys(leads).filter(
      (name) => !pulled.some(({ id }) => id === leads[name].id),
    );
    expect(unchanged).toEqual(['test', 'plain']);
    for (const { person_id, revision } of pulled.filter((lead) => lead.person_id))
      expect(revision).toBeLessThan(pulled.find(({ id }) => id === person_id).revision);
    expect(await deliveries()).toMatchObject(queued);
  });

  test('have the furthest stage and its owner, and a split brings back both records', async () => {
    const first = {
      ...ana.owns,
      stage: 'contacted',
      nextAction: '2026-04-01',
      firstContactAt: day(2),
    };
    const second = { ...beto.owns, stage: 'cof', cofDate: '2026-03-04', nextAction: '2026-04-02' };
    expect((await row('rui')).work).toEqual({ ...first, ...second });
    await project.admin.push([leads.rui, { split: [leads.ruiAgain.id] }]);
    expect([(await row('rui')).work, (await row('ruiAgain')).work]).toEqual([first, second]);
    expect(await timeline('ruiAgain', ['note'])).toMatchObject([{ data: { text: 'Outra' } }]);
  });

  test('are joined by a lead that arrives during the upgrade, once its device tries again', async () => {
    const live = await startRelease2(postgres, 'arrival');
    const [first, later] = [submission(), submission()];
    await live.submit(first);
    let arriving;
    await live.upgrade({
      beforeCommit: async () => {
        arriving = live.submit(later).catch(() => live.submit(later));
        await expect
          .poll(() => live.query('select from pg_locks where not granted'))
          .toHaveLength(1);
      },
    });
    expect(await arriving).toEqual([{ id: later.id, status: 'received' }]);
    expect(
      await live.query('select person_id from form_submissions where id = $1', [later.id]),
    ).toEqual([{ person_id: first.id }]);
  });
});
