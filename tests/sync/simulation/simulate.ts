import assert from 'node:assert/strict';
import { setImmediate as tick } from 'node:timers/promises';
import { setMeta } from '../../../src/store/meta';
import { Device } from './device';
import { idle } from './idle';
import { checkInvariants } from './invariants';
import { Ledger } from './ledger';
import { addItem, attend, capture, editField, rate, workLead } from './people';
import { seededRandom } from './random';
import { Wire } from './wire';

const DAY_MS = 86_400_000;
const FORGET_LEADS =
  'truncate public.form_submissions, public.erased_submissions, private.mutations';

/** Signs two admins in once, for any number of runs on `backend`. */
export async function prepare(backend) {
  const tokens = [];
  for (const email of ['a@example.com', 'b@example.com']) {
    tokens.push((await backend.signIn(await backend.createUser({ email, admin: true }))).token);
  }
  return { backend, tokens };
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
async function heal(world, devices) {
  for (const admin of world.admins) await admin.refreshToken();
  for (let round = 0, calm = 0; calm < 2 && round < 20; round += 1) {
    await flush(world, devices);
    for (const device of devices) device.pass(300_000);
    await idle();
    await flush(world, devices);
    calm += 1;
    for (const device of devices) if (await attend(world, device)) calm = 0;
  }
}

/**
 * The database is replaced by one without the leads, whose revisions may start again. The admins
 * have synced first: a lead that was only in the old database is beyond any device's help.
 */
async function replaceDatabase(world) {
  const { backend, ledger, random } = world;
  await heal(world, world.admins);
  await backend.query(FORGET_LEADS);
  await backend.query('truncate public.document_versions');
  if (random.below(2)) await backend.query(`select setval('private.revisions', 1)`);
  await backend.query('update public.sync_state set epoch = default, site_revision = 0');
  // Stages were the old database's to guard. From here on they are the new one's.
  for (const key of ledger.written.keys()) if (key.includes('leads/')) ledger.written.delete(key);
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
    device.kill();
    await device.start();
  };
  const whenAny = (queue, moves) => (queue.length > 0 ? moves : []);
  return [
    ...whenAny(requests, [
      [30, () => wire.deliver(wire.take(requests))],
      [5, () => wire.take(requests).fail()],
      [3, () => wire.forge(wire.take(requests))],
      // The sender gives up, and the request arrives later all the same.
      [3, () => random.pick(requests).fail()],
    ]),
    ...whenAny(replies, [
      [26, answer],
      [5, () => wire.take(replies).fail()],
      [2, restartWhileStoring],
    ]),
  ];
}

function deviceMoves(world) {
  const { random, tablets, admins, devices } = world;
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
    [2.5, by(admins, editField)],
    [1, by(admins, addItem)],
    [3, by(admins, workLead)],
    [1, by(admins, attend)],
    [0.3, () => random.pick(admins).expireToken()],
    [1, by(admins, (_world, admin) => admin.refreshToken())],
    [2, () => random.pick(devices).pass(random.below(60_000))],
    [0.5, () => void (random.pick(devices).now += (random.next() - 0.5) * 4 * DAY_MS)],
    [0.5, restart],
  ];
}

/**
 * Three tablets and two admins, on the real engine, store and migrations, through `operations`
 * random moves. Throws if a promise is broken. `tamper` wraps each device's backend, to plant bugs.
 */
export async function simulate(
  { backend, tokens },
  { seed, operations, tamper = (remote) => remote },
) {
  await backend.query(`${FORGET_LEADS}, private.submission_counts, public.document_versions,
    public.site_content, public.site_settings, public.site_styles, public.forms`);
  const random = seededRandom(seed);
  const world = { backend, random, tamper, wire: new Wire(backend, random), ledger: new Ledger() };
  world.tablets = [1, 2, 3].map(
    (number) => new Device(world, `tablet${number}`, { tabs: number === 1 ? 2 : 1 }),
  );
  world.admins = tokens.map(
    (token, at) => new Device(world, `admin${at + 1}`, { tabs: 2 - at, token }),
  );
  world.devices = [...world.tablets, ...world.admins];
  const replaceAt = random.below(operations * 3);

  // Ids decide the order of a batch, so they come from the seed too.
  const ids = seededRandom(`ids ${seed}`);
  crypto.getRandomValues = (bytes) =>
    Object.assign(
      bytes,
      bytes.map(() => ids.below(256)),
    );
  try {
    for (const device of world.devices) await device.start();
    for (const admin of world.admins) await admin.refreshToken();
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
      if (step === replaceAt) await replaceDatabase(world);
      else await random.weighted([...networkMoves(world), ...deviceMoves(world)])();
    }
    await idle();
    await heal(world, world.devices);
    await checkInvariants(world);
    return { leads: world.ledger.confirmed.size, replaced: replaceAt < operations };
  } finally {
    delete crypto.getRandomValues;
    for (const device of world.devices) device.kill();
    for (const { fail } of [...world.wire.requests, ...world.wire.replies]) fail();
    await idle();
  }
}
