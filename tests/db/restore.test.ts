// supabase/restore.sql, run by psql on a real PostgreSQL server, with the commands of docs/deploy.md.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { ROOT } from '../../src/host/paths';
import { fromGuide } from '../release/tools';
import { findPostgres, startPostgres } from '../support/postgres';
import { submission } from '../support/submissions';
import { startRelease2 } from './release-2';

describe.skipIf(!findPostgres())('restoring a backup', () => {
  let postgres, owner, folder, backupFile;
  beforeAll(async () => {
    postgres = await startPostgres();
    owner = await (await postgres.createDatabase('project', { defaultGrants: true }))();
    await owner.query('grant set on parameter session_replication_role to project_owner');
    folder = await mkdtemp(join(process.env.VITRINE_TEST_TMP, 'restore-'));
    backupFile = join(folder, 'vitrine.sql');
    await symlink(join(ROOT, 'supabase'), join(folder, 'supabase'));
  });
  afterAll(() => postgres.close());

  const follow = (start, database = 'project') =>
    promisify(execFile)('sh', ['-c', fromGuide(start)], {
      cwd: folder,
      env: {
        PATH: findPostgres() + delimiter + process.env.PATH,
        DATABASE_URL: postgres.url(database),
      },
    });
  const submit = (name) =>
    owner.query('select submit_forms($1)', [JSON.stringify([submission({ name })])]);
  const names = async () =>
    (await owner.query(`select data ->> 'name' as name from form_submissions order by 1`)).rows.map(
      ({ name }) => name,
    );
  const changeBackup = async (change) =>
    writeFile(backupFile, change(await readFile(backupFile, 'utf8')));

  beforeEach(async () => {
    await owner.query('truncate form_submissions');
    await submit('Ângela Antes');
    await follow('pg_dump');
    await submit('Diego Depois');
  });

  test('one that pg_dump 17 wrote goes into an older server, and the file stays as it was', async () => {
    await changeBackup((sql) =>
      sql.replace('SET lock_timeout', 'SET transaction_timeout = 0;\n$&'),
    );
    await follow('psql');
    expect(await names()).toEqual(['Ângela Antes']);
    expect(await readFile(backupFile, 'utf8')).toContain('SET transaction_timeout');
  });

  test("one of release 2's goes into a project that has release 2's migrations", async () => {
    const project = await startRelease2(postgres, 'release_2');
    await project.submit(submission());
    await follow('pg_dump', 'release_2');
    await project.submit(submission());
    await follow('psql', 'release_2');
    expect(await project.query('select from form_submissions')).toHaveLength(1);
  });

  describe('from before an admin and a destination were removed, and a seller was hired', () => {
    const rows = async (sql, values) => (await owner.query(sql, values)).rows;
    async function hire(email, role) {
      const id = randomUUID();
      await rows('insert into auth.users (id, email, email_confirmed_at) values ($1, $2, now())', [
        id,
        email,
      ]);
      await rows('insert into admins (email, role) values ($1, $2)', [email, role]);
      return id;
    }
    const team = async () =>
      (await rows('select email from private.members order by 1')).map(({ email }) => email);
    const emptyTeam = () =>
      owner.query('delete from admins; delete from auth.users; delete from private.destinations');

    beforeEach(async () => {
      await emptyTeam();
      await hire('admin@example.com', 'admin');
      const dismissed = await hire('ex@example.com', 'admin');
      await rows(`update form_submissions set work = jsonb_build_object('owner_id', $1::text)`, [
        dismissed,
      ]);
      await owner.query(`
        insert into private.destinations (kind, name, url, events) values ('webhook', 'Antigo', 'https://antigo.example.com', '{lead.created}');
        delete from forms;
        insert into forms (form_id, settings) values ('contact', '{"webhookUrl": "https://antigo.example.com"}')`);
      await submit('Na Fila');
      await follow('pg_dump');
      await owner.query(`
        delete from admins where email = 'ex@example.com';
        delete from private.destinations;
        update forms set settings = '{}';
        update auth.users set encrypted_password = 'new'`);
      await hire('nova@example.com', 'sales');
    });

    test("today's team, passwords and destinations stay, and no lead has an unknown owner", async () => {
      expect((await follow('psql')).stdout).toContain('as they were just before');
      expect(await team()).toEqual(['admin@example.com', 'nova@example.com']);
      const [left] = await rows(`select
        (select encrypted_password from auth.users where email = 'admin@example.com') as password,
        (select count(*)::int from private.destinations) as destinations,
        (select count(*)::int from private.deliveries) as deliveries,
        (select count(*)::int from form_submissions where work ->> 'owner_id' is not null) as owned,
        private.form_webhooks() as webhooks`);
      expect(left).toEqual({
        password: 'new',
        destinations: 0,
        deliveries: 0,
        owned: 0,
        webhooks: {},
      });
    });

    test("today's sources stay, and a posted lead that the backup lacks waits in the log", async () => {
      const add = `insert into private.sources (name, kind) values ($1, 'webhook') returning id, secret`;
      await rows(add, ['Removida']);
      await follow('pg_dump');
      await rows('delete from private.sources');
      const [source] = await rows(add, ['Portal']);
      const post = { post: { fields: [['nome', 'Postada']] }, lead: { data: { name: 'Postada' } } };
      await rows('select store_posts($1, $2)', [source.id, JSON.stringify([post])]);
      await follow('psql');
      expect(await rows('select id, secret from private.sources')).toEqual([source]);
      expect(await rows('select state, problem, post from private.source_posts')).toEqual([
        { state: 'failed', problem: { cause: 'restored', value: '' }, post: post.post },
      ]);
    });

    test('whoever was erased since stays erased, with no device to repeat it', async () => {
      await owner.query('select submit_forms($1)', [
        JSON.stringify([submission({ name: 'Tardia', phone: '11955550002' })]),
      ]);
      await rows(`delete from form_submissions where data ->> 'name' <> 'Na Fila'`);
      const erasures = () =>
        rows(`select array(select id from erased_submissions order by 1) as ids,
          array(select hash from private.erased_people order by 1) as hashes`);
      const before = await erasures();
      await follow('psql');
      expect([await names(), await erasures()]).toEqual([['Na Fila'], before]);
    });

    test("an erased person's timeline does not come back, and a lead erased alone leaves its person", async () => {
      const add = async (name, person_id) => {
        const work = { 'note:1': name, 'contact:city': name };
        const sql = `insert into form_submissions (form_id, data, work, person_id) values ('contact', $1, $2, $3) returning id`;
        return (await rows(sql, [{ name }, work, person_id]))[0].id;
      };
      await owner.query('truncate form_submissions');
      const [erased, alone, joined] = [await add('Apagada'), await add('Só'), await add('Unida')];
      await add('Apagada de novo', erased);
      await add('Fica', alone);
      const apart = await add('Separada', joined);
      await follow('pg_dump');
      await rows('select private.split_person(private.person_named($1), $2, $3)', [
        joined,
        [apart],
        randomUUID(),
      ]);
      await rows('delete from form_submissions where id = any ($1) or person_id = $2', [
        [erased, alone, joined],
        erased,
      ]);
      await follow('psql');
      expect(
        await rows(`select data ->> 'name' as name, work, array(
            select data ->> 'text' from activities where person_id = lead.id and kind = 'note' order by 1
          ) as notes from form_submissions as lead order by 1`),
      ).toEqual([
        { name: 'Fica', work: { 'contact:city': 'Só' }, notes: ['Fica', 'Só'] },
        { name: 'Separada', work: {}, notes: ['Separada'] },
      ]);
      expect(await rows(`select from activities where data::text ~ 'Apagada|Unida'`)).toEqual([]);
    });

    test('receipts from before and after it stay, and so do a revoked link and an opt-out', async () => {
      const add = `insert into form_submissions (form_id, data) values ('contact', $1) returning id`;
      const person = async (name) =>
        (await rows(add, [{ name, email: `${name}@example.com` }]))[0].id;
      const call = async (sql, values) => (await rows(`select ${sql} as reply`, values))[0].reply;
      async function receive(lead) {
        await rows(
          `with version as (
             insert into private.cof_versions (id, name, file_name, size, sha256) values (gen_random_uuid(), 'COF', 'cof.pdf', 1, 'hash') returning id
           ), sending as (insert into private.cof_sendings (lead_id, version_id) select $1, id from version returning *)
           insert into private.cof_receipts select $1, id, version_id, 'COF', 'cof.pdf', 1, 'hash', 'Nome Inteiro', '12345678909',
             'e-mail', 'smtp', now(), now(), now(), now(), '', '' from sending`,
          [lead],
        );
        await call('private.apply_kept_receipts()');
      }
      const [before, after, erased] = [
        await person('antes'),
        await person('depois'),
        await person('apagada'),
      ];
      await receive(before);
      await receive(erased);
      await call('private.link_token(private.person_named($1))', [before]);
      await follow('pg_dump');
      await receive(after);
      await rows('delete from private.candidate_links');
      await call(`private.opt_out(private.person_named($1), 'page')`, [before]);
      await rows('delete from form_submissions where id = $1', [erased]);
      const held = () =>
        rows(`select receipt.*, work ->> 'stage' as stage, work ->> 'cofDate' as day, work ->> 'optedOutAt' as opted_out,
            (select data from activities where id = receipt.id), (select count(*) from private.candidate_links) as links
          from private.cof_receipts as receipt left join form_submissions using (id) order by confirmed_at`);
      const today = await held();
      expect(today).toMatchObject([
        { id: before, stage: 'cof', opted_out: expect.any(String) },
        { id: after, stage: 'cof' },
      ]);
      await follow('psql');
      expect(await held()).toEqual(today);
    });

    test("a new project gets the backup's team, and the guide's next step puts it on hold", async () => {
      await rows(`insert into private.sources (name, kind) values ('Antiga', 'google')`);
      await follow('pg_dump');
      await emptyTeam();
      await hire('instalador@example.com', 'admin');
      expect((await follow('psql')).stdout).toContain('run finish_restore');
      await owner.query(fromGuide('select public.finish_restore'));
      expect(await team()).toEqual(['admin@example.com']);
      expect(await rows('select from private.sources where not disabled')).toEqual([]);
    });
  });

  test.each([
    ['cut short', () => changeBackup((sql) => sql.split('COPY public.site_content')[0])],
    ['missing', () => rm(backupFile)],
  ])('one that is %s changes nothing', async (_, damage) => {
    await damage();
    await expect(follow('psql')).rejects.toThrow(/ERROR|error/);
    expect(await names()).toEqual(['Diego Depois', 'Ângela Antes']);
  });
});
