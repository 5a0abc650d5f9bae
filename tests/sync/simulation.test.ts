import { expect, test } from 'vitest';
import { sharedBackend } from '../support/backend';
import { OPERATIONS, prepare, simulate } from './simulation/simulate';

// `npm run simulate` runs 2,000 seeds, and shows that the simulation catches planted bugs.

test('a seed keeps every promise', async () => {
  const backend = await sharedBackend();
  const moves = await simulate(await prepare(backend), { seed: 1, operations: OPERATIONS });
  expect(new Set(moves).size).toBeGreaterThan(30);
});
