import { differing } from './catalogue';

/** A function as the schemas write it, with the `revoke` and `grant` lines under it. */
const FUNCTION = /^create (function ([\w.]+)\(.*?\$\$;\n(?:(?:revoke|grant) [^;]*;\n)*)/gms;

const functionIn = (object) => /^(?:grants on )?function ([\w.]+)\(/.exec(object)?.[1];

/**
 * SQL that takes the functions from the catalogue `migrated` to `declared`, which the script `schemas`
 * built. It lists whatever else differs, to be written by hand. It is empty if nothing does.
 */
export function draftMigration(migrated, declared, schemas) {
  const objects = differing(migrated, declared);
  const changed = new Set(objects.map(functionIn));
  const others = objects.filter((object) => !functionIn(object));
  const gone = objects.filter((object) => object.startsWith('function ') && !declared.has(object));
  const addsPrivate = objects.some(
    (object) => object.startsWith('function private.') && !migrated.has(object),
  );
  return [
    others.map((object) => `-- To write by hand: ${object}\n`).join(''),
    gone.map((object) => `drop ${object};\n`).join(''),
    ...[...schemas.matchAll(FUNCTION)]
      .filter(([, , name]) => changed.has(name))
      .map(([, definition]) => `create or replace ${definition}`),
    addsPrivate &&
      'revoke all on all functions in schema private from public, anon, authenticated;\n',
  ]
    .filter(Boolean)
    .join('\n');
}

/** The time as the Supabase CLI writes it, or a minute after the version `last` if that is later. */
export function nextVersion(last, now) {
  const lastTime = Date.parse(last.replace(/(....)(..)(..)(..)(..)(..)/, '$1-$2-$3T$4:$5:$6Z'));
  return new Date(Math.max(now, lastTime + 60_000)).toISOString().replace(/\D/g, '').slice(0, 14);
}
