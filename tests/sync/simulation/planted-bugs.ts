import { v4 as newId } from 'uuid';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import * as commandQueue from '../../../src/domain/sync/command-queue';
import * as account from '../../../src/store/account/account';
import { backendOnPostgres } from './on-postgres';
import { prepare, simulate } from './simulate';

// Each test plants a bug, and passes only if the simulation catches it. `npm run simulate` runs them.

let stage;
beforeAll(async () => void (stage = await prepare(await backendOnPostgres())));
afterAll(() => stage.backend.close());

/** It starts at the seed that is known to show the bug. If the moves have changed, it looks further. */
async function hunt(known, tamper, often) {
  for (let seed = known; seed < known + 100; seed += 1) {
    await simulate(stage, { seed, operations: 300, tamper, often }).catch((error) => {
      if (seed > known) console.log(`Start at seed ${seed} to find this one sooner.`);
      throw error;
    });
  }
}

/** Hunts while one of the database's functions has `bug` in place of `text`. */
async function huntInSql(known, name, text, bug, often) {
  const { query } = stage.backend;
  const [{ sound }] = await query(`select pg_get_functiondef('private.${name}'::regproc) as sound`);
  expect(sound).toContain(text);
  await query(sound.replace(text, bug));
  return hunt(known, undefined, often).finally(() => query(sound));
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
  await expect(hunt(11, credulous)).rejects.toThrow(/lead is missing/);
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

test('someone who came early with the queue never changing again', async () => {
  const frozen = (remote) => ({
    ...remote,
    async pullQueue(token, from) {
      const page = await remote.pullQueue(token, from);
      return { ...page, leads: page.leads.map((lead) => ({ ...lead, revision: 1e15 })) };
    },
  });
  await expect(hunt(1, frozen, 'signOutAndIn')).rejects.toThrow(/other leads|never stop/);
});

test("a device's leads going out of order", async () => {
  const backwards = (remote) => ({
    ...remote,
    submit: (items) => remote.submit(items.toReversed()),
  });
  await expect(hunt(14, backwards, 'book')).rejects.toThrow(/ahead of an earlier one/);
});

test('leads staying on a device whose session has ended', async () => {
  vi.spyOn(account, 'putAway').mockResolvedValue();
  await expect(hunt(15)).rejects.toThrow(/kept its leads after/);
});

test('a removal that nobody repeats after a restore', async () => {
  const silent = (remote) => ({ ...remote, repeatRemovals: async () => 0 });
  await expect(hunt(6, silent)).rejects.toThrow(/removal was not repeated/);
});

test('the last write winning on the server', async () => {
  const hunted = huntInSql(5, 'apply_to_site', `return 'stale'`, 'null');
  await expect(hunted).rejects.toThrow(/had not seen|action vanished/);
});

test('a change and its undo both being sent', async () => {
  // A command that seems to have been sent is undone by another.
  vi.spyOn(commandQueue, 'enqueueCommand').mockImplementation((queue, added) => [
    ...queue,
    { ...added, sentFor: 'any' },
  ]);
  vi.spyOn(commandQueue, 'withoutIdle').mockImplementation((queue, done) =>
    queue.filter(({ id }) => id !== done.id),
  );
  await expect(hunt(6, undefined, 'assignAlike')).rejects.toThrow(
    /destroyed what they had not seen: .* (owner|trashed)$/,
  );
});

test('each field of a decision going by itself', async () => {
  const apart = ({ move_to_stage: fields, ...request }) =>
    Object.entries(fields).map(([field, value], at) => ({
      ...request,
      id: at === 0 ? request.id : newId(),
      work: { [field]: value },
    }));
  const scattered = (remote) => ({
    ...remote,
    pushActions: (token, requests) =>
      remote.pushActions(
        token,
        requests.flatMap((request) => (request.move_to_stage ? apart(request) : request)),
      ),
  });
  await expect(hunt(2, scattered, 'workPerson')).rejects.toThrow(
    /applied in part|activity vanished[^]*lostReason/,
  );
});

test('an erasure that spares nothing', async () => {
  const hunted = huntInSql(2, 'run_on_person', `return 'conflict'`, 'null', 'eraseOnRequest');
  await expect(hunted).rejects.toThrow(/admin\d destroyed what they had not seen|nobody chose/);
});

test('someone who writes again getting a second record', async () => {
  const hunted = huntInSql(1, 'admit_lead', 'private.match_person(new)', 'null');
  await expect(hunted).rejects.toThrow(/has two records/);
});

test("a contract counting for each of its person's leads", async () => {
  // Each later lead gets a row of its own, and its person's stage with it.
  const { query } = stage.backend;
  const [{ sound }] = await query(
    `select pg_get_functiondef('public.read_results'::regproc) as sound`,
  );
  const credited = sound
    .replace('as owner, case when person', 'as owner, person.reached, case when person')
    .replace('select id, owner, (select', 'select id, owner, reached, (select')
    .replace('= 1, 0, null', '= 1, max(reached), null')
    .replace('where key is distinct from first_key ', '');
  await query(credited);
  await expect(hunt(3).finally(() => query(sound))).rejects.toThrow(/not counted once/);
});

test('calls being lost with the date that was set beside them', async () => {
  // A call is sent only once its next action has been taken, and shares that one's conflict.
  const allOrNothing = (remote) => ({
    ...remote,
    async pushActions(token, requests) {
      const calls = requests.filter(({ log_call }) => log_call);
      const others = requests.filter(({ log_call }) => !log_call);
      const first = await remote.pushActions(token, others);
      const lost = others.filter((_, at) => first.outcomes[at]?.outcome === 'conflict');
      const isLost = (call) =>
        lost.some(({ target, plan_next_action }) => plan_next_action && target === call.target);
      const reply = await remote.pushActions(
        token,
        requests.filter((one) => !calls.includes(one) || !isLost(one)),
      );
      const given = calls.filter(isLost).map(({ id }) => ({ id, outcome: 'conflict' }));
      return { ...reply, outcomes: [...reply.outcomes, ...given] };
    },
  });
  await expect(hunt(12, allOrNothing)).rejects.toThrow(/activity vanished[^]*kind: 'call'/);
});

test("work on a colleague's person reaching nobody", async () => {
  const hunted = huntInSql(
    2,
    'run_on_person',
    'private.pass_on(lead, command, args, action)',
    `'removed'`,
  );
  await expect(hunted).rejects.toThrow(/activity vanished/);
});
