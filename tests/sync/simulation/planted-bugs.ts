import { v4 as newId } from 'uuid';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import * as fold from '../../../src/domain/sync/fold';
import * as leadActions from '../../../src/domain/sync/lead-actions';
import * as account from '../../../src/store/account/account';
import { backendOnPostgres } from './on-postgres';
import { prepare, simulate } from './simulate';

// Each test plants a bug, and passes only if the simulation catches it. `npm run simulate` runs them.

let stage;
beforeAll(async () => void (stage = await prepare(await backendOnPostgres())));
afterAll(() => stage.backend.close());

/** It starts at the seed that is known to show the bug. If the moves have changed, it looks further. */
async function hunt(known, tamper) {
  for (let seed = known; seed < known + 100; seed += 1) {
    await simulate(stage, { seed, operations: 300, tamper }).catch((error) => {
      if (seed > known) console.log(`Start at seed ${seed} to find this one sooner.`);
      throw error;
    });
  }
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
  await expect(hunt(9, credulous)).rejects.toThrow(/lead is missing/);
});

test('a new id for each attempt', async () => {
  const forgetful = (remote) => ({
    ...remote,
    async submit(items) {
      const receipts = await remote.submit(items.map((item) => ({ ...item, id: newId() })));
      return receipts.map((receipt, at) => ({ ...receipt, id: items[at].id }));
    },
  });
  await expect(hunt(1, forgetful)).rejects.toThrow(/stored twice/);
});

test('a lead that has left a seller staying on their phone', async () => {
  const deaf = (remote) => ({
    ...remote,
    pullChanges: (token, from) => remote.pullChanges(token, { ...from, removed_after: 1e15 }),
  });
  await expect(hunt(4, deaf)).rejects.toThrow(/other leads than those in their scope/);
});

test("a device's leads going out of order", async () => {
  const backwards = (remote) => ({
    ...remote,
    submit: (items) => remote.submit(items.toReversed()),
  });
  await expect(hunt(80, backwards)).rejects.toThrow(/ahead of an earlier one/);
});

test('leads staying on a device whose session has ended', async () => {
  vi.spyOn(account, 'putAway').mockResolvedValue();
  await expect(hunt(8)).rejects.toThrow(/kept its leads after/);
});

test('a removal that nobody repeats after a restore', async () => {
  const silent = (remote) => ({ ...remote, repeatRemovals: async () => 0 });
  await expect(hunt(5, silent)).rejects.toThrow(/removal was not repeated/);
});

test('the last write winning on the server', async () => {
  const { query } = stage.backend;
  const [{ sound }] = await query(
    `select pg_get_functiondef('private.apply_to_site'::regproc) as sound`,
  );
  await query(sound.replace(`return 'stale'`, 'null'));
  await expect(hunt(1).finally(() => query(sound))).rejects.toThrow(/had not seen|action vanished/);
});

test('a change and its undo both being sent', async () => {
  vi.spyOn(fold, 'enqueue').mockImplementation((queue, added) => [...queue, added]);
  await expect(hunt(11)).rejects.toThrow(/destroyed what they had not seen: .* (owner|trashed)$/);
});

test('each field of a gesture going by itself', async () => {
  const { enqueue } = fold;
  const apart = (action) =>
    action.target === 'site' || !action.patches || action.seq
      ? [action]
      : action.patches.map((patch) => ({ ...action, id: newId(), patches: [patch] }));
  vi.spyOn(fold, 'enqueue').mockImplementation((queue, added) =>
    apart(added).reduce(enqueue, queue),
  );
  await expect(hunt(1)).rejects.toThrow(/applied in part/);
});

test('an erasure that spares nothing', async () => {
  const { contestedFields } = leadActions;
  vi.spyOn(leadActions, 'contestedFields').mockImplementation((intent, lead) =>
    intent.kind === 'erase' ? [] : contestedFields(intent, lead),
  );
  await expect(hunt(18)).rejects.toThrow(/admin\d destroyed what they had not seen/);
});
