import { setImmediate as tick } from 'node:timers/promises';
import * as admins from './admins';
import * as editors from './editors';
import { importList, undoList } from './imports';
import { undo } from './screen';
import { runSender } from './sender';
import { endSessions } from './sessions';
import * as team from './team';
import * as visitors from './visitors';
import * as work from './work';

/** Someone in one of the world's groups acts, and their device wakes. */
const by = (group, act) => async (world) => {
  const device = world.random.pick(world[group]);
  if ((await device.acting(() => act(world, device))) === false) return false;
  return device.wake();
};

/** Something happens to one of the wire's requests or replies. */
const onWire = (queue, act) => (world) =>
  world.wire[queue].length > 0 && act(world.wire.take(world.wire[queue]), world);

async function restart(device) {
  device.kill();
  await device.start();
}

async function killWhileStoring({ resolve, answer, device }, { random }) {
  resolve(answer);
  for (let ticks = random.below(25); ticks > 0; ticks -= 1) await tick();
  await restart(device);
}

/** The sender gives up, and the request arrives later all the same. */
function giveUp(request, { wire }) {
  request.fail();
  wire.requests.push(request);
}

function forgeReceipt({ wire, random }) {
  const request = random.pick(wire.requests.filter(({ url }) => url.includes('submit_forms')));
  return request ? wire.forge(wire.take(wire.requests, wire.requests.indexOf(request))) : false;
}

/** Each move with its weight. One that finds nothing to act on gives false, and is not counted. */
export const MOVES = {
  deliverRequest: [60, onWire('requests', (request, { wire }) => wire.deliver(request))],
  dropRequest: [5, onWire('requests', ({ fail }) => fail())],
  forgeReply: [3, onWire('requests', (request, { wire }) => wire.forge(request))],
  giveUp: [3, onWire('requests', giveUp)],
  forgeReceipt: [3, forgeReceipt],
  deliverReply: [55, onWire('replies', ({ resolve, answer }) => resolve(answer))],
  dropReply: [5, onWire('replies', ({ fail }) => fail())],
  killWhileStoring: [2, onWire('replies', killWhileStoring)],

  capture: [3, by('tablets', visitors.capture)],
  book: [1.3, by('tablets', visitors.book)],
  handToTablet: [0.6, by('tablets', visitors.handToTablet)],
  handToSeller: [0.4, by('phones', visitors.handToSeller)],
  rate: [1.2, by('tablets', visitors.rate)],
  rescue: [0.5, by('admins', visitors.rescue)],

  editText: [2, by('admins', editors.editText)],
  editRange: [0.7, by('admins', editors.editRange)],
  editList: [1.5, by('admins', editors.editList)],
  editLayout: [0.7, by('admins', editors.editLayout)],
  editPictures: [0.7, by('admins', editors.editPictures)],
  addPage: [0.2, by('admins', editors.addPage)],
  editPage: [0.6, by('admins', editors.editPage)],
  removePage: [0.3, by('admins', editors.removePage)],
  saveDraft: [0.7, by('admins', editors.saveDraft)],
  publishDraft: [0.7, by('admins', editors.publishDraft)],
  discardDraft: [0.2, by('admins', editors.discardDraft)],
  reset: [0.15, by('admins', editors.reset)],

  undo: [0.7, by('admins', undo)],

  workPerson: [3.5, by('admins', work.workPerson)],
  writeNote: [1.5, by('team', work.writeNote)],
  call: [3, by('team', work.call)],
  meet: [1.2, by('team', work.meet)],
  advance: [1.2, by('team', work.advance)],
  assign: [1.5, by('team', work.assign)],
  typeIn: [1.2, by('team', work.typeIn)],
  undoWork: [1.5, by('team', work.undoWork)],
  takeBack: [0.6, by('team', work.takeBack)],
  join: [1.2, by('admins', work.join)],
  split: [1.5, by('admins', work.split)],
  undoRegrouping: [1, by('admins', work.undoRegrouping)],
  assignAlike: [1, by('admins', work.assignAlike)],
  retype: [0.5, by('firstAdmin', work.retype)],
  emptyTrash: [0.3, by('admins', work.emptyTrash)],
  emptyTrashTogether: [1, by('admins', work.emptyTrashTogether)],
  eraseOnRequest: [0.25, by('admins', work.eraseOnRequest)],
  importList: [0.7, by('admins', importList)],
  undoList: [0.7, by('admins', undoList)],
  attend: [2.5, by('team', admins.attend)],
  // The first admin never signs out, so that someone holds every lead when a backup is restored.
  signOutAndIn: [0.1, by('secondAdmin', admins.signOutAndIn)],

  changeRole: [0.4, team.changeRole],
  switchAccount: [0.4, by('sharedPhone', team.switchAccount)],

  serverPosts: [0.6, (world) => runSender(world)],
  receiverRefuses: [0.2, (world) => runSender(world, 'refusal')],
  receiverLosesReply: [0.2, (world) => runSender(world, 'lostReply')],
  senderDies: [0.2, (world) => runSender(world, 'death')],

  expireToken: [0.3, ({ random, team }) => random.pick(team).expireToken()],
  endSessions: [0.25, endSessions],
  refreshToken: [1.5, by('team', (_world, device) => device.refreshToken())],
  passTime: [2, ({ random, devices }) => random.pick(devices).pass(random.below(60_000))],
  jumpClock: [0.7, ({ random, devices }) => random.pick(devices).jumpClock()],
  restart: [0.5, ({ random, devices }) => restart(random.pick(devices))],
};
