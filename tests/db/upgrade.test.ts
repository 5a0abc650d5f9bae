import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { events } from '../../src/domain/site/content/events';
import { models } from '../../src/domain/site/content/models';
import { migrationFiles } from '../../src/host/backend/migrations';
import { connectAs, findPostgres, startPostgres } from '../support/postgres';
import { frozen } from '../support/released';
import { submission } from '../support/submissions';

const RELEASED = Object.keys(frozen('v1/migrations'));

const call = async (caller, sql, ...items) =>
  (await caller.query(`select ${sql} as reply`, items.length > 0 ? [JSON.stringify(items)] : []))
    .rows[0].reply;

describe.skipIf(!findPostgres())("release 1's leads", () => {
  let postgres, client;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.close());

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
    expect(rows.map(({ work }) => work)).toEqual(Array.from(rows, () => ({ owner: 'Apelido' })));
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
