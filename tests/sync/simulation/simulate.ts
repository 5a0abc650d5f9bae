import assert from 'node:assert/strict';
import { setImmediate as tick } from 'node:timers/promises';
import { setMeta } from '../../../src/store/meta';
import * as admin from './admins';
import { Device } from './device';
import { idle } from './idle';
import { checkInvariants, checkScopes } from './invariants';
import { Ledger } from './ledger';
import { seededRandom } from './random';
import { Release1Admin } from './release-1';
import { emptyServer, judgeWrite, readServer, takeBackup } from './server';
import * as team from './team';
import { capture, rate } from './visitors';
import { Wire } from './wire';

const DAY_MS = 86_400_000;

const NAMES = ['admin1', 'admin2', 'release1', 'seller1', 'seller2', 'seller3'];

/** Signs everyone in once, for any number of runs on `backend`. */
export async function prepare(backend) {
  const accounts = [];
  for (const name of NAMES) {
    const user = await backend.createUser({ email: `${name}@example.com`, fullName: name });
    accounts.push({
      id: user.id,
      name,
      email: user.email,
      token: (await backend.signIn(user)).token,
    });
  }
  return { backend, accounts };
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

/** Only time passes and people attend to what they are shown: no lane is woken by hand. */
async function heal(world, online, devices) {
  for (const device of world.team) await device.refreshToken();
  for (let round = 0, calm = 0; calm < 2 && round < 40; round += 1) {
    await flush(world, online);
    for (const device of devices) device.pass(300_000);
    await idle();
    await flush(world, online);
    calm += 1;
    for (const device of devices) {
      const attended = await admin.attend(world, device);
      if (attended || (await device.db.deliveries.count()) > 0) calm = 0;
    }
  }
}

/** Everyone is back on the team, and both accounts of the shared phone have sent what they had. */
async function healTeam(world, devices) {
  const online = [...devices, world.release1];
  await heal(world, online, devices);
  await checkScopes(world);
  for (const person of world.sellers.filter(({ role }) => role !== 'sales'))
    await team.setRole(world, person, 'sales');
  for (const _ of world.sharing) {
    await team.switchAccount(world, world.phones[1]);
    await heal(world, online, devices);
  }
}

/** The team has synced first: what was only in the old database is beyond any device's help. */
async function restoreBackup(world, restore) {
  await healTeam(world, world.team);
  await restore();
  world.ledger.goBack((await readServer(world.backend)).cells);
}

function networkMoves({ wire, random }) {
  const { requests, replies } = wire;
  const answer = () => {
    const { resolve, answer, device } = wire.take(replies);
    resolve(answer);
    return device;
  };
  const restartWhileStoring = async () => {
    const device = answer();
    for (let ticks = random.below(25); ticks > 0; ticks -= 1) await tick();
    device.kill?.();
    await device.start?.();
  };
  const submissions = requests.filter(({ url }) => url.includes('submit_forms'));
  const whenAny = (queue, moves) => (queue.length > 0 ? moves : []);
  return [
    ...whenAny(requests, [
      [60, () => wire.deliver(wire.take(requests))],
      [5, () => wire.take(requests).fail()],
      [3, () => wire.forge(wire.take(requests))],
      // The sender gives up, and the request arrives later all the same.
      [3, () => random.pick(requests).fail()],
    ]),
    ...whenAny(submissions, [
      [3, () => wire.forge(wire.take(requests, requests.indexOf(random.pick(submissions))))],
    ]),
    ...whenAny(replies, [
      [55, answer],
      [5, () => wire.take(replies).fail()],
      [2, restartWhileStoring],
    ]),
  ];
}

function deviceMoves(world) {
  const { random, tablets, admins, phones, devices, release1 } = world;
  const by = (group, act) => async () => {
    const device = random.pick(group);
    await act(world, device);
    device.wake();
  };
  const restart = async () => {
    const device = random.pick(devices);
    device.kill();
    await device.start();
  };
  return [
    [4, by(tablets, capture)],
    [1, by(tablets, rate)],
    [2, by(admins, admin.editText)],
    [0.7, by(admins, admin.editRange)],
    [1.5, by(admins, admin.editList)],
    [0.7, by(admins, admin.editPictures)],
    [0.15, by(admins, admin.reset)],
    [4, by(admins, admin.workLead)],
    [1.5, by(admins, admin.undo)],
    [1.5, by(admins, admin.assignAlike)],
    [0.5, by(admins.slice(0, 1), admin.retype)],
    [0.3, by(admins, admin.emptyTrash)],
    [1, by(admins, admin.emptyTrashTogether)],
    [1.5, by(world.team, team.assign)],
    [2.5, by(phones, team.call)],
    [0.5, by(phones, admin.undo)],
    [0.5, by(phones, team.addLead)],
    [0.4, () => team.changeRole(world)],
    [0.4, by(phones.slice(1), team.switchAccount)],
    [2.5, by(world.team, admin.attend)],
    // The first admin stays signed in, so that someone holds every lead when a backup is restored.
    [0.1, by(admins.slice(1), admin.signOutAndIn)],
    [1, () => release1.edit()],
    [0.7, () => release1.pull()],
    [0.3, () => random.pick(world.team).expireToken()],
    [1.5, by(world.team, (_world, device) => device.refreshToken())],
    [2, () => random.pick(devices).pass(random.below(60_000))],
    [0.5, () => void (random.pick(devices).now += (random.next() - 0.5) * 4 * DAY_MS)],
    [0.5, restart],
  ];
}

/**
 * Takes three tablets, two admins, one admin on release 1 and three sellers on two phones through `operations` random moves, on
 * the real engine, store and migrations. Throws if a promise is broken. `tamper` wraps each device's
 * backend, to plant bugs.
 */
export async function simulate(
  { backend, accounts },
  { seed, operations, tamper = (remote) => remote },
) {
  await emptyServer(backend);
  const random = seededRandom(seed);
  const world = { backend, random, tamper, ledger: new Ledger() };
  const people = accounts.map((account) => ({ ...account }));
  const authorOf = (header) => people.find(({ token }) => header.includes(token)).name;
  world.wire = new Wire(backend, random, (header) => judgeWrite(world, authorOf(header)));
  world.release1 = new Release1Admin(world, people[2].token);
  world.sellers = people.slice(3);
  world.sharing = people.slice(4);
  world.tablets = [1, 2, 3].map(
    (number) => new Device(world, `tablet${number}`, { tabs: number === 1 ? 2 : 1 }),
  );
  const signedIn = (person, tabs) => new Device(world, person.name, { tabs, person });
  world.admins = [signedIn(people[0], 2), signedIn(people[1], 1)];
  world.phones = [signedIn(people[3], 1), signedIn(people[4], 1)];
  world.team = [...world.admins, ...world.phones];
  world.devices = [...world.tablets, ...world.team];
  // A third of the runs restore a backup, and in half of those it is from before the first move.
  const restoreAt = random.below(operations * 3);
  const backupAt = random.below(2) * random.below(restoreAt);
  let restore;
  world.ledger.observe(undefined, (await readServer(backend)).cells, []);
  for (const person of people)
    await team.setRole(world, person, world.sellers.includes(person) ? 'sales' : 'admin');
  await backend.query('update public.sync_state set assignment = $1', [
    random.pick(['off', 'turn']),
  ]);

  try {
    for (const device of world.devices) await device.start();
    for (const device of world.team) await device.refreshToken();
    for (const { db, name } of world.tablets) {
      await setMeta(db, 'stand', {
        deviceId: name,
        deviceName: name,
        event: 'feira',
        consultant: '',
        lastNumber: 0,
      });
    }
    for (let step = 0; step < operations; step += 1) {
      await idle();
      if (step === backupAt) restore = await takeBackup(backend);
      if (step === restoreAt) await restoreBackup(world, restore);
      else await random.weighted([...networkMoves(world), ...deviceMoves(world)])();
    }
    await idle();
    await healTeam(world, world.devices);
    await checkInvariants(world);
    return { leads: world.ledger.confirmed.size, restored: world.ledger.restored };
  } finally {
    for (const device of world.devices) device.kill();
    for (const { fail } of [...world.wire.requests, ...world.wire.replies]) fail();
    await idle();
  }
}
