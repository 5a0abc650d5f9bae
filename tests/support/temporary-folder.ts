import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest kills its workers, so their databases go in a folder that is removed after the run. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'vitrine-tests-'));
  process.env.VITRINE_TEST_TMP = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
