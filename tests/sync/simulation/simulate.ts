import assert from 'node:assert/strict';
import { setMeta } from '../../../src/store/meta';
import { attend } from './admins';
import { Device } from './device';
import { idle } from './idle';
import { checkInvariants, checkScopes } from './invariants';
import { Ledger } from './ledger';
import { MOVES } from './moves';
import { seededRandom, seedIds } from './random';
import { RULE } from './records';
import { withRememberedPulls } from './remembered-pulls';
import { addWhatWillBeRemoved, afterRestore, checkRemovals, remove } from './restores';
import { drainSender } from './sender';
import {
  FAIR,
  judgeWrite,
  PREPARE_READING,
  readServer,
  startAfresh,
  takeBackup,
  TEAM_TABLES,
} from './server';
import { checkLocked, makeAccount } from './sessions';
import * as team from './team';
import { Wire } from './wire';

export const OPERATIONS = 500;

const NAMES = ['admin1', 'admin2', 'seller1', 'seller2', 'seller3', 'dismissed'];

/** Signs everyone in once, for any number of runs on `backend`. */
export async function prepare(backend) {
  const accounts = [];
  for (const name of NAMES) accounts.push(await makeAccount(backend, name));
  await backend.query(PREPARE_READING);
  const tokens = accounts.map(({ token }) => token);
  return { backend: await withRememberedPulls(backend, tokens), accounts };
}

/** Moves everything on the wire, without fault, for the devices that are `online`. */
async function flush({ wire }, online) {
  for (let moves = 0; ; moves += 1) {
    assert.ok(moves < 5000, 'The devices never stop talking');
    const [reply, request] = [wire.replies, wire.requests].map((queue) =>
      queue.findIndex(({ device }) => online.includes(device)),
    );
    if (reply >= 0) {
      const { resolve, answer } = wire.take(wire.replies, reply);
      resolve(answer);
      await idle();
    } else if (request >= 0) await wire.deliver(wire.take(wire.requests, request));
    else return;
  }
}

/** The page asks for a new token, and is refused. Then nobody touches the device. */
async function lock(world, device) {
  await device.refreshToken();
  device.pass(300_000);
  await idle();
  await flush(world, [device]);
  await checkLocked(device);
}

/** Only time passes and people attend to what they are shown: no lane is woken by hand. */
async function heal(world, online, devices) {
  // A refusal that is still on its way would undo the refresh.
  await flush(world, online);
  for (const device of world.team) {
    if (await device.holdsEndedSession()) await lock(world, device);
    await device.refreshToken();
  }
  for (let round = 0, calm = 0; calm < 2 && round < 40; round += 1) {
    const { pushed } = world.wire;
    await flush(world, online);
    for (const device of devices) device.pass(300_000);
    await idle();
    await flush(world, online);
    calm = world.wire.pushed > pushed ? 0 : calm + 1;
    for (const device of devices) {
      const attended = await attend(world, device);
      if (attended || (await device.db.deliveries.count()) > 0) calm = 0;
    }
  }
}

/** Everyone is back on the team, and both accounts of the shared phone have sent what they had. */
async function healTeam(world, devices) {
  await heal(world, devices, world.team);
  await checkScopes(world);
  for (const person of world.sellers.filter(({ role }) => role !== 'sales'))
    await team.setRole(world, person, 'sales');
  for (const healed of [world.sharedPhone, devices]) {
    await team.switchAccount(world, world.phones[1]);
    await heal(world, devices, healed);
  }
}

/** The team and the sender have caught up first: what was only in the old database is beyond any device's help. */
async function restoreBackup(world, restore) {
  await remove(world);
  await healTeam(world, world.team);
  await drainSender(world);
  await restore();
  await afterRestore(world);
  return 'restoreBackup';
}

/** Draws until a move finds something to act on, and gives its name. */
async function move(world, often) {
  const weights = Object.entries(MOVES).map(([name, [weight]]) => [
    name === often ? 20 : weight,
    name,
  ]);
  for (;;) {
    const name = world.random.weighted(weights);
    if ((await MOVES[name][1](world)) !== false) return name;
  }
}

/**
 * Takes a visitor's phone, three tablets, two admins and three sellers on two phones through
 * `operations` random moves, on the real engine, store and migrations. Gives the moves' names,
 * or throws if a promise is broken. `tamper` wraps each device's backend, to plant bugs,
 * and `often` names a move to draw far more, for a bug that needs many of it.
 */
export async function simulate(
  { backend, accounts },
  { seed, operations, often, tamper = (remote) => remote },
) {
  await startAfresh(backend);
  const random = seededRandom(seed);
  const world = { backend, random, tamper, ledger: new Ledger() };
  const people = accounts.map((account) => ({ ...account, sessionsEnded: 0 }));
  Object.assign(world, { dismissed: people.pop(), people });
  const authorOf = (header) => people.find(({ token }) => header?.includes(token))?.name ?? RULE;
  world.wire = new Wire(backend, random, (header, sent) =>
    judgeWrite(world, authorOf(header), sent),
  );
  world.sellers = people.slice(2);
  world.sharing = people.slice(3);
  world.tablets = [1, 2, 3].map(
    (number) => new Device(world, `tablet${number}`, { tabs: number === 1 ? 2 : 1 }),
  );
  const signedIn = (person, tabs) => new Device(world, person.name, { tabs, person });
  world.admins = [signedIn(people[0], 2), signedIn(people[1], 1)];
  world.phones = [signedIn(people[2], 1), signedIn(people[3], 1)];
  world.visitor = new Device(world, 'visitor', { tabs: 1 });
  [world.firstAdmin, world.secondAdmin] = world.admins.map((admin) => [admin]);
  world.sharedPhone = world.phones.slice(1);
  world.team = [...world.admins, ...world.phones];
  world.devices = [world.visitor, ...world.tablets, ...world.team];
  // A third of the runs restore a backup, and in half of those it is from before the first move.
  const restoreAt = random.below(operations * 3);
  const backupAt = random.below(2) * random.below(restoreAt);
  let restore;
  world.ledger.observe(undefined, (await readServer(backend)).cells);
  for (const person of people)
    await team.setRole(world, person, world.sellers.includes(person) ? 'sales' : 'admin');
  if (restoreAt < operations) await addWhatWillBeRemoved(world);
  await backend.query('update public.sync_state set assignment = $1', [
    random.pick(['off', 'turn']),
  ]);

  const unseedIds = seedIds(seed);
  try {
    for (const device of world.devices) await device.start();
    for (const device of world.team) await device.refreshToken();
    for (const { db, name } of world.tablets) {
      await setMeta(db, 'stand', {
        deviceId: name,
        deviceName: name,
        event: FAIR.slug,
        eventId: FAIR.id,
        consultant: '',
        lastNumber: 0,
      });
    }
    const made = [];
    for (let step = 0; step < operations; step += 1) {
      await idle();
      if (step === backupAt) restore = await takeBackup(backend, TEAM_TABLES);
      made.push(await (step === restoreAt ? restoreBackup(world, restore) : move(world, often)));
    }
    await idle();
    await healTeam(world, world.devices);
    await checkRemovals(world);
    await drainSender(world);
    await checkInvariants(world);
    return made;
  } finally {
    for (const device of world.devices) device.kill();
    for (const { fail } of [...world.wire.requests, ...world.wire.replies]) fail();
    await idle();
    unseedIds();
  }
}
