// The embedded backend and PostgreSQL behind one face. A caller's request gives `{ data }` or `{ error }`.
import { randomUUID } from 'node:crypto';
import { sharedBackend } from '../support/backend';
import { connectAs, startPostgres } from '../support/postgres';

const TYPES = { media: 'image/png', cof: 'application/pdf' };
const fileFor = (bucket) => new Blob([randomUUID()], { type: TYPES[bucket] });

function overHttp(client) {
  const anyRow = (query, column) => query.not(column, 'is', null);
  return {
    select: (table, schema = 'public') => client.schema(schema).from(table).select(),
    insert: (table, row) => client.from(table).insert(row),
    update: (table, change, column) => anyRow(client.from(table).update(change), column),
    remove: (table, column) => anyRow(client.from(table).delete(), column),
    call: (name, args) => client.rpc(name, args),
    storage(bucket) {
      const files = client.storage.from(bucket);
      return {
        list: () => files.list(),
        read: (name) => files.download(name),
        upload: (name) => files.upload(name, fileFor(bucket)),
        replace: (name) => files.update(name, fileFor(bucket)),
        move: (from, to) => files.move(from, to),
        remove: (name) => files.remove([name]),
        createBucket: (name) => client.storage.createBucket(name),
        makePublic: () => client.storage.updateBucket(bucket, { public: true }),
      };
    },
  };
}

/** What PostgREST and Storage would run for each request. */
function overSql(client) {
  const run = (sql, values) =>
    client.query(sql, values).then(
      ({ rows }) => ({ data: rows }),
      (error) => ({ error }),
    );
  const each = (object, write) => Object.keys(object).map((name, at) => write(name, `$${at + 1}`));
  return {
    select: (table, schema = 'public') => run(`select * from ${schema}.${table}`),
    insert: (table, row) =>
      run(
        `insert into public.${table} (${Object.keys(row)}) values (${each(row, (_name, at) => at)})`,
        Object.values(row),
      ),
    update: (table, change) =>
      run(
        `update public.${table} set ${each(change, (name, at) => `${name} = ${at}`)}`,
        Object.values(change),
      ),
    remove: (table) => run(`delete from public.${table}`),
    async call(name, args) {
      const sql = `select public.${name}(${each(args, (arg, at) => `${arg} => ${at}`)}) as reply`;
      const { data, error } = await run(sql, Object.values(args));
      return { data: data?.[0].reply, error };
    },
    storage: (bucket) => ({
      list: () => run('select name from storage.objects where bucket_id = $1', [bucket]),
      async read(name) {
        const { data } = await run('select name from storage.objects where name = $1', [name]);
        return { data: data?.[0] };
      },
      upload: (name) =>
        run('insert into storage.objects (id, bucket_id, name) values ($1, $2, $3)', [
          randomUUID(),
          bucket,
          name,
        ]),
      replace: (name) =>
        run('update storage.objects set version = $2 where name = $1', [name, randomUUID()]),
      move: (from, to) => run('update storage.objects set name = $2 where name = $1', [from, to]),
      remove: (name) => run('delete from storage.objects where name = $1', [name]),
      createBucket: (name) => run('insert into storage.buckets (id, name) values ($1, $1)', [name]),
      makePublic: () => run('update storage.buckets set public = true where id = $1', [bucket]),
    }),
  };
}

export async function embeddedStage() {
  const backend = await sharedBackend();
  return {
    query: backend.query,
    anonymous: overHttp(backend.client()),
    service: overHttp(backend.client(backend.keys.secret)),
    async account(email) {
      const user = await backend.createUser({ email });
      return { id: user.id, ...overHttp((await backend.signIn(user)).client) };
    },
    close: () => backend.reset(),
  };
}

export async function postgresStage() {
  const postgres = await startPostgres();
  const connect = await postgres.createDatabase('permissions', { defaultGrants: true });
  const owner = await connect();
  const query = async (sql, values) => (await owner.query(sql, values)).rows;
  // As on a hosted project, where only row-level security guards Storage.
  await query('grant all on storage.objects, storage.buckets to anon, authenticated, service_role');
  return {
    query,
    anonymous: overSql(await connectAs(connect, 'anon')),
    service: overSql(await connectAs(connect, 'service_role')),
    async account(email) {
      const id = randomUUID();
      await query('insert into auth.users (id, email, email_confirmed_at) values ($1, $2, now())', [
        id,
        email,
      ]);
      return { id, ...overSql(await connectAs(connect, 'authenticated', { sub: id, email })) };
    },
    close: () => postgres.close(),
  };
}
