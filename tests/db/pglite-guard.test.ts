import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createPgliteConnection } from '@supabase/lite/pglite';
import { expect, onTestFinished, test } from 'vitest';
import { guardPglite } from '../../src/host/backend/pglite-guard';
import { freshDataDir } from '../support/backend';

// Using the stack up would take some 12,000 failed statements, so this watches its pointer.
test('a failed statement uses up no stack, and is not taken for a crash', async () => {
  const dataDir = await freshDataDir();
  const { driver: database } = await createPgliteConnection({ url: join(dataDir, 'database') });
  onTestFinished(() => database.close().then(() => rm(dataDir, { recursive: true })));
  await database.waitReady;
  const hasCrashed = guardPglite(database);
  const stack = database.Module['___stack_pointer'];
  const top = stack.value;

  await expect(database.query('select 1 / 0')).rejects.toThrow('division by zero');
  expect([stack.value, hasCrashed()]).toEqual([top, false]);
});
