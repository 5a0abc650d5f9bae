import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { v4 as newId } from 'uuid';
import { startBackend } from '../support/backend';
import { prepare, simulate } from './simulation/simulate';

const OPERATIONS = 500;
/** `npm run simulate` sets this to a range such as `1-400`. */
const [first, last = first] = (process.env.SEEDS ?? '').split('-').map(Number);
/** In these, a delayed request brings a lead to the replaced database without its later rating. */
const ONCE_FAILED = [271, 378, 380];
const SEEDS = process.env.SEEDS
  ? Array.from({ length: last - first + 1 }, (_, at) => first + at)
  : ONCE_FAILED;

let stage;
beforeAll(async () => void (stage = await prepare(await startBackend())));
afterAll(() => stage.backend.close());

test.each(SEEDS)('seed %i keeps every promise', async (seed) => {
  const { leads } = await simulate(stage, { seed, operations: OPERATIONS });
  expect(leads).toBeGreaterThan(0);
});

describe('the simulation catches a planted bug', () => {
  async function hunt(tamper) {
    for (let seed = 1; seed <= 8; seed += 1)
      await simulate(stage, { seed, operations: 300, tamper });
  }

  test('any 200 counted as a receipt', async () => {
    const credulous = (remote) => ({
      ...remote,
      submit: (items) =>
        remote.submit(items).catch((error) => {
          if (error.failure.kind !== 'reply') throw error;
          return items.map(({ id }) => ({ id, status: 'received' }));
        }),
    });
    await expect(hunt(credulous)).rejects.toThrow(/lead is missing/);
  });

  test('a new id for each attempt', async () => {
    const forgetful = (remote) => ({
      ...remote,
      async submit(items) {
        const receipts = await remote.submit(items.map((item) => ({ ...item, id: newId() })));
        return receipts.map((receipt, at) => ({ ...receipt, id: items[at].id }));
      },
    });
    await expect(hunt(forgetful)).rejects.toThrow(/stored twice/);
  });

  test('the last write winning on the server', async () => {
    const { query } = stage.backend;
    const [{ sound }] = await query(
      `select pg_get_functiondef('private.base_matches'::regproc) as sound`,
    );
    await query(sound.replace('held is null', 'true'));
    await expect(hunt().finally(() => query(sound))).rejects.toThrow(/An edit vanished/);
  });
});
