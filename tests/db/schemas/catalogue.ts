import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { getAuthSchemaSql, getStorageSchemaSql, SUPABASE_AUTH_HELPERS_SQL } from '@supabase/lite';
import { createPgliteConnection } from '@supabase/lite/pglite';
import { listFiles } from '../../../src/host/cached-folder';
import { ROOT } from '../../../src/host/paths';
import { freshDataDir } from '../../support/backend';

const DROP_EVERYTHING = `do $$ begin execute (
  select 'drop schema ' || string_agg(quote_ident(nspname), ', ') || ' cascade'
  from pg_namespace where nspname !~ '^pg_' and nspname <> 'information_schema'
); end $$`;

/** The files of `supabase/<folder>` as one script, in name order. */
export async function readSql(folder) {
  const files = await listFiles(join(ROOT, 'supabase', folder));
  const texts = files.filter((file) => file.endsWith('.sql')).map((file) => readFile(file, 'utf8'));
  return (await Promise.all(texts)).join('\n').replaceAll('\r\n', '\n');
}

/**
 * A project with only Auth's and Storage's tables. It is emptied from the template, which is far quicker
 * than making a database. No API runs on it, because the embedded one grants every table to every role.
 */
export async function openEmptyProject() {
  const query = await readFile(new URL('catalogue.sql', import.meta.url), 'utf8');
  const dataDir = await freshDataDir();
  const { driver: database } = await createPgliteConnection({ url: join(dataDir, 'database') });
  await database.exec(`${DROP_EVERYTHING}; create schema public`);
  for (const sql of [getAuthSchemaSql(), SUPABASE_AUTH_HELPERS_SQL, getStorageSchemaSql()])
    await database.exec(sql);

  return {
    /** A map from each object that the project has after these scripts to its definition. They are undone. */
    catalogueAfter: (...scripts) =>
      database.transaction(async (transaction) => {
        for (const sql of [...scripts, `set local search_path = ''`]) await transaction.exec(sql);
        const { rows } = await transaction.query(query);
        await transaction.rollback();
        return new Map(rows.map(({ object, definition }) => [object, definition]));
      }),
    async close() {
      await database.close();
      await rm(dataDir, { recursive: true });
    },
  };
}

/** The objects that only one catalogue has, or that they define differently. */
export const differing = (one, other) =>
  [...new Set([...one.keys(), ...other.keys()])]
    .filter((object) => one.get(object) !== other.get(object))
    .sort();
