import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listMigrations } from '../../../src/host/backend/migrations';
import { ROOT } from '../../../src/host/paths';
import { openEmptyProject, readSql } from './catalogue';
import { draftMigration, nextVersion } from './draft';

// `npm run migration -- <name>` drafts the migration that supabase/schemas is ahead by.
const name = process.argv[2] ?? '';
if (!/^[a-z\d_]+$/.test(name)) {
  console.error('Name the migration in lower case, as in: npm run migration -- lead_tags');
  process.exit(2);
}

const [migrations, schemas] = [await readSql('migrations'), await readSql('schemas')];
const project = await openEmptyProject();
try {
  const migrated = await project.catalogueAfter(migrations);
  const draft = draftMigration(migrated, await project.catalogueAfter(schemas), schemas);
  const version = nextVersion((await listMigrations()).at(-1).version, Date.now());
  const file = `supabase/migrations/${version}_${name}.sql`;
  if (draft) await writeFile(join(ROOT, file), draft);
  console.log(
    draft ? `Drafted ${file}.` : 'The migrations already build what the schemas declare.',
  );
} catch (error) {
  console.error(`Nothing was drafted: ${error.message}`);
  process.exitCode = 1;
} finally {
  await project.close();
}
