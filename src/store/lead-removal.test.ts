import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const TABLES = 'leads|orphans|captures|deliveries';
/** A statement that names one of the tables and then deletes, or that makes an erasure. */
const DESTROYS = new RegExp(
  `db\\.(${TABLES})\\b[^;]*\\.(delete|bulkDelete|clear)\\(|kind: 'erase'`,
);

test('a lead can be destroyed only from these files', () => {
  const files = readdirSync('src/store', { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .filter((file) => DESTROYS.test(readFileSync(`src/store/${file}`, 'utf8')));
  expect(files.map((file) => file.replaceAll('\\', '/')).sort()).toEqual([
    'edits/conflicts.ts', // "Erase anyway", on an erasure that spared its lead.
    'edits/released-edits.ts', // An erasure that release 1 had queued.
    'lead-removal.ts',
    'leads/replaced-database.ts', // An erasure that a restored backup had undone.
    'outbox/outbox.ts', // A delivery that has ended.
  ]);
});
