import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { migrationFiles } from '../../src/host/backend/migrations';
import { connectAs } from '../support/postgres';
import { frozen } from '../support/released';

/** The files of release 2's migrations, and those that came later. */
export async function splitMigrations() {
  const files = await migrationFiles();
  const last = Object.keys(frozen('v2/migrations')).at(-1);
  const isReleased = (file) => basename(file) <= last;
  return { released: files.filter(isReleased), later: files.filter((file) => !isReleased(file)) };
}

const call = async (client, name, items) =>
  (await client.query(`select public.${name}($1) as reply`, [JSON.stringify(items)])).rows[0].reply;

/** A new PostgreSQL database as release 2 left it, with an admin and the sellers Ana and Beto. */
export async function startRelease2(postgres, name) {
  const { released, later } = await splitMigrations();
  const connect = await postgres.createDatabase(name, { migrations: released });
  const [owner, visitor] = [await connect(), await connectAs(connect, 'anon')];
  const query = async (sql, values) => (await owner.query(sql, values)).rows;
  await query('set role project_owner');
  await query('update sync_state set submission_limit = 1000000');

  async function hire(full_name, role) {
    const [id, email] = [randomUUID(), `${full_name.toLowerCase()}@example.com`];
    await query(
      'insert into auth.users (id, email, email_confirmed_at, raw_user_meta_data) values ($1, $2, now(), $3)',
      [id, email, { full_name }],
    );
    await query('insert into admins (email, role) values ($1, $2)', [email, role]);
    const client = await connectAs(connect, 'authenticated', { sub: id, email });
    /** Each action is `[lead, what to do]`, and must be applied. */
    async function push(...actions) {
      const batch = actions.map(([lead, action]) => ({
        id: randomUUID(),
        target: lead.id,
        version: 'any',
        ...action,
      }));
      const { outcomes } = await call(client, 'push_actions', batch);
      const failed = outcomes.find(({ outcome }) => outcome !== 'applied');
      if (failed) throw new Error(JSON.stringify(failed));
    }
    return { id, client, push, owns: { owner_id: id, owner: full_name } };
  }

  return {
    connect,
    query,
    admin: await hire('Admin', 'admin'),
    ana: await hire('Ana', 'sales'),
    beto: await hire('Beto', 'sales'),
    submit: (...items) => call(visitor, 'submit_forms', items),
    /** Runs the later migrations. The hooks run just before the one that converts people, and before it commits. */
    async upgrade({ beforePeople, beforeCommit } = {}) {
      for (const file of later) {
        const converts = file.endsWith('_people.sql');
        if (converts) await beforePeople?.();
        await query('begin');
        await query(readFileSync(file, 'utf8'));
        if (converts) await beforeCommit?.();
        await query('commit');
      }
    },
  };
}
