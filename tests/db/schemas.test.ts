import { afterAll, beforeAll, expect, test } from 'vitest';
import { DEFAULT_GRANTS } from '../support/postgres';
import { differing, openEmptyProject, readSql } from './schemas/catalogue';
import { draftMigration, nextVersion } from './schemas/draft';

const [migrations, schemas] = [await readSql('migrations'), await readSql('schemas')];

let project, migrated;
beforeAll(async () => {
  project = await openEmptyProject();
  migrated = await project.catalogueAfter(migrations);
});
afterAll(() => project.close());

function expectSame(built, declared) {
  for (const object of differing(built, declared)) {
    const legend = `${object} (- supabase/migrations, + supabase/schemas)`;
    expect.soft(declared.get(object) ?? 'absent', legend).toBe(built.get(object) ?? 'absent');
  }
}

test('the schemas declare what the migrations build', async () => {
  expectSame(migrated, await project.catalogueAfter(schemas));
});

// A missing `revoke` shows only here, and a missing `grant` only above.
test('they do so on a project that grants everything by default', async () => {
  expectSame(
    await project.catalogueAfter(DEFAULT_GRANTS, migrations),
    await project.catalogueAfter(DEFAULT_GRANTS, schemas),
  );
});

test('they create each object once, and never alter or drop one', () => {
  const allowed = /^alter table \S+ enable row level security;$/;
  const changes = schemas.match(/^(create or replace|alter|drop) .*/gm);
  expect(changes.filter((line) => !allowed.test(line))).toEqual([]);
});

test('a drafted migration brings the functions level, and lists every other difference', async () => {
  const before = `create schema private;
    create table public.notes (id integer, body text);
    create policy "Read" on public.notes using (true);
    create function public.kept() returns integer language sql as $$\n  select 1;\n$$;
    create function public.changed() returns integer language sql as $$ select 1; $$;
    create function public.widened() returns integer language sql as $$ select 1; $$;
    create function public.granted() returns integer language sql as $$ select 1; $$;
    create function private.gone() returns integer language sql as $$ select 1; $$;`;
  const after = `create schema private;
create table public.notes (body text not null, id integer);
alter table public.notes enable row level security;
grant select on public.notes to anon;
create policy "Read" on public.notes using (id > 0);
create function public.kept() returns integer language sql as $$\n  -- Only a comment.\n  select 1;\n$$;
create function private.added() returns integer language sql as $$ select 2; $$;
create function public.changed() returns integer language sql as $$ select private.added(); $$;
create function public.widened(by integer) returns integer language sql as $$ select by; $$;
create function public.granted() returns integer language sql as $$ select 1; $$;
grant execute on function public.granted to anon;

revoke all on all functions in schema private from public;`;
  const declared = await project.catalogueAfter(after);
  const draft = draftMigration(await project.catalogueAfter(before), declared, after);

  const left = differing(await project.catalogueAfter(before, draft), declared);
  expect(left).toEqual(
    expect.arrayContaining([
      'column public.notes.body',
      'grants on table public.notes',
      'policy "Read" on public.notes',
      'table public.notes',
    ]),
  );
  expect(left.filter((object) => !object.includes('notes'))).toEqual([]);
  expect(draft.match(/(?<=To write by hand: ).*/g)).toEqual(left);
  expect(draft).not.toContain('kept');
  expect(draftMigration(declared, declared, after)).toBe('');
});

test('a drafted migration comes after the last one, even if that is dated ahead', () => {
  const now = Date.UTC(2027, 0, 1, 12);
  expect(nextVersion('20261231000000', now)).toBe('20270101120000');
  expect(nextVersion('20270102005900', now)).toBe('20270102010000');
});
