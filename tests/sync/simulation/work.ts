import assert from 'node:assert/strict';
import { addDays } from '../../../src/domain/formats/time';
import { leadsOf } from '../../../src/domain/people/person';
import { leadsToSplit } from '../../../src/domain/people/regrouping';
import { findPerson } from '../../../src/domain/people/shared-contacts';
import { contactOf } from '../../../src/domain/people/summary';
import * as gestures from '../../../src/domain/pipeline/gestures';
import * as recordGestures from '../../../src/domain/pipeline/record-gestures';
import { erasePeople } from '../../../src/store/lead-removal';
import { act, createLead, undoActivity, undoGesture } from '../../../src/store/leads/act';
import { confirmedPeople, personSummaries, readPeople } from '../../../src/store/leads/people';
import { someContact } from './contacts';
import { seededId } from './random';
import { fieldsIn, holds, isEntry, isRegrouping } from './records';

// What the team does to people, through the same gestures as the screens.

const idsOf = (person) => leadsOf(person).map(({ id }) => id);
const colleagueOf = ({ admins }, admin) => admins.find((other) => other !== admin);

const listOf = async ({ db }) =>
  (await personSummaries(db)).sort((a, b) => a.id.localeCompare(b.id));

/** Opens one of the first few who fit, so that colleagues often meet on one. */
async function someone({ random }, device, fits = () => true) {
  const summary = random.pick((await listOf(device)).filter(fits).slice(0, 3));
  return summary && (await readPeople([summary.id], device.db))[0];
}

export const withLead = (id) => (person) => idsOf(person).includes(id);

/** A member sees these fields as their device last got them from the server. Gives those people, by lead. */
export async function look({ ledger }, { name, db }, leads, fields) {
  const confirmed = await confirmedPeople(db, leads);
  for (const [id, { work }] of confirmed) ledger.people.see(name, id, work, fields);
  return confirmed;
}

/** Writes down the notes, calls and steps that a device has confirmed to its member. */
async function record(world, device, leads, actions) {
  const changes = actions.filter(({ seen }) => seen);
  const fields = changes.flatMap(({ args }) => fieldsIn(args));
  const confirmed = await look(world, device, leads, fields);
  const time = device.trueTime();
  for (const { id, target: lead, command, args, seen, yields, madeAt } of actions) {
    assert.ok(!time || Math.abs(madeAt - time.at) <= time.within, 'A wrong clock dated an action');
    const kind = { add_note: 'note', log_call: 'call' }[command] ?? (seen && 'step');
    if (!kind || (seen && fieldsIn(args).length === 0)) continue;
    // A lead that the server has yet to get, or to split off, is shown with the values that it will have.
    if (seen && confirmed.get(lead)?.id !== lead)
      world.ledger.people.see(device.name, lead, seen, fieldsIn(seen));
    const isAsConfirmed = seen && holds(confirmed.get(lead)?.work ?? {}, args);
    const made = { id, lead, kind, args, seen, yields, isAsConfirmed, text: args.text };
    world.ledger.timeline.made.push({ ...made, author: device.name, time });
  }
}

async function work(world, device, person, gesture) {
  const actions = await device.acting(() => act([person], gesture, device.db));
  await record(world, device, idsOf(person), actions);
  device.lastDone = actions.some(({ command }) => isRegrouping({ kind: command }))
    ? undefined
    : { actions, leads: idsOf(person) };
}

/** A move that does the gestures that `choose` gives to someone, one after the other. */
const onSomeone = (choose, fits) => async (world, device) => {
  let person = await someone(world, device, fits);
  if (!person) return false;
  for (const gesture of [choose(world, person, device)].flat()) {
    await work(world, device, person, gesture);
    [person] = await readPeople([person.id], device.db);
  }
};

/** The "Desfazer" of a member's last gesture. */
export async function undoWork(world, device) {
  const { lastDone, db } = device;
  if (!lastDone) return false;
  device.lastDone = undefined;
  const ids = lastDone.actions.map(({ id }) => id);
  const last = (await db.actions.toCollection().last())?.seq ?? 0;
  await device.acting(() => undoGesture(lastDone.actions, db));
  for (const made of world.ledger.timeline.made) made.undone ||= ids.includes(made.id);
  await record(world, device, lastDone.leads, await db.actions.where('seq').above(last).toArray());
}

/** An owner with no account. Each has a name of its own, so the ledger can tell who wrote it. */
export const onlyName = (name) => gestures.assign({ name });
const note = ({ ledger }) => gestures.addNote(ledger.unique('nota'));
const someDay = ({ ledger }) => addDays('2030-01-01', ledger.next());
const lose = ({ ledger }) => gestures.moveToStage('lost', ledger.unique('motivo'));
const STAGES = ['contacted', 'meeting', 'cof', 'contract'];

export const workPerson = onSomeone((world, person, admin) =>
  world.random.weighted([
    [2, onlyName(world.ledger.unique(admin.name))],
    [2, lose(world)],
    [2, gestures.moveToStage(world.random.pick(STAGES))],
    [1, gestures.planNextAction(someDay(world))],
    [3, recordGestures.setTrashed(!person.work.trashed)],
  ]),
);

export const writeNote = onSomeone(note);

/** A meeting is arranged, or moved to another day. */
export const meet = onSomeone((world) => {
  const meeting = { meeting: 'scheduled', meetingDate: someDay(world) };
  return (person) => [
    gestures.change('set_meeting', person, {
      ...meeting,
      meetingTime: '14:00',
      meetingPlace: null,
    }),
  ];
});

export const advance = onSomeone(({ random }) =>
  STAGES.slice(random.below(3)).map((stage) => gestures.moveToStage(stage)),
);

export const assign = onSomeone(({ random, sellers }) =>
  gestures.assign(random.pick([...sellers, undefined])),
);

/** One call or two, each with its next step. Whoever calls someone who has no owner takes them. */
export const call = onSomeone((world) =>
  Array.from({ length: 1 + world.random.below(2) }, () =>
    gestures.logCall(
      { channel: 'phone', outcome: world.random.pick(['talked', 'noAnswer']) },
      world.random.below(6)
        ? { day: someDay(world) }
        : { lostReason: world.ledger.unique('motivo') },
    ),
  ),
);

/** One admin assigns someone and takes it back, while the other picks that same owner. */
export async function assignAlike(world, admin) {
  const [person, gesture] = [await someone(world, admin), onlyName(world.ledger.unique('owner'))];
  if (!person) return false;
  await work(world, admin, person, gesture);
  await undoWork(world, admin);
  await byColleague(world, admin, gesture, withLead(person.id));
}

/** The other admin does a gesture meanwhile, if they have someone who fits. */
export async function byColleague(world, admin, gesture, fits) {
  const colleague = colleagueOf(world, admin);
  const done = (await onSomeone(() => gesture, fits)(world, colleague)) !== false;
  if (done) colleague.wake();
  return done;
}

/** Key after key, faster than the screen follows. Only the first admin touches this field. */
export async function retype(world, admin) {
  const person = await someone(world, admin);
  if (!person) return false;
  world.ledger.people.retyped.add(person.id);
  for (let keys = 1 + world.random.below(3); keys > 0; keys -= 1) {
    const gesture = recordGestures.correctDetails({ city: world.ledger.unique('Cidade') });
    await work(world, admin, person, gesture);
  }
}

/** Types someone in, often with a note. They may be known here, or be a colleague's. */
export async function typeIn(world, device) {
  const { ledger, random } = world;
  const lead = { id: seededId(random), data: someContact(world, 'Indicado') };
  const text = random.below(3) > 0 && ledger.unique('nota');
  await takeLead(world, device, { ...lead, source: 'referral' }, text);
  ledger.confirmed.set(lead.id, { lead, webhooks: [] });
}

export async function takeLead({ ledger }, device, lead, text) {
  const { db, name, person: owner } = device;
  const person = findPerson(await personSummaries(db), contactOf(lead.data));
  const first = text ? gestures.addNote(text) : undefined;
  await device.acting(() => createLead({ ...lead, owner, person, first }, db));
  // Until the server answers, the screen shows a new person of theirs.
  ledger.people.see(name, lead.id, { owner: name });
  const time = device.trueTime();
  if (text) ledger.timeline.made.push({ kind: 'note', text, lead: lead.id, author: name, time });
}

/** Joins two people, by preference two who share a phone. */
export async function join(world, admin) {
  const person = await someone(world, admin);
  const isOther = ({ id }) => id !== person.id;
  const sharesPhone = (other) => isOther(other) && other.phone === contactOf(person.data).phone;
  const other =
    person &&
    ((await someone(world, admin, sharesPhone)) ?? (await someone(world, admin, isOther)));
  return other ? work(world, admin, person, recordGestures.join(other.id)) : false;
}

export const split = onSomeone(
  ({ random }, person) => recordGestures.split(leadsToSplit(person, random.pick(idsOf(person)))),
  ({ later }) => later,
);

/** Takes back something that a timeline shows, sent or not. */
async function undoInTimeline(world, device, lead, find) {
  const [person] = lead ? await readPeople([lead], device.db) : [];
  const activity = person && find(person.activities);
  if (activity) await device.acting(() => undoActivity(person, activity, device.db));
  return Boolean(activity);
}

export async function undoRegrouping(world, admin) {
  const named = await admin.db.actions
    .filter(({ command }) => isRegrouping({ kind: command }))
    .toArray();
  const leads = [...named.map(({ target }) => target), ...world.ledger.people.regrouped];
  const lead = world.random.pick(named.length > 0 ? leads.slice(0, named.length) : leads.sort());
  return undoInTimeline(world, admin, lead, (activities) => activities.findLast(isRegrouping));
}

export async function takeBack(world, device) {
  const own = world.ledger.timeline.made.filter(
    (made) => isEntry(made) && made.author === device.name && !made.undone && !made.imported,
  );
  const made = world.random.pick(own.slice(-3));
  const find = (activities) =>
    activities.find(({ id, data }) => (made.text ? data.text === made.text : id === made.id));
  if (!(await undoInTimeline(world, device, made?.lead, find))) return false;
  made.undone = true;
}

/** An admin knows all that their device holds of these people, and wants them gone. */
export async function condemn(world, admin, people) {
  const { ledger } = world;
  const leads = people.flatMap(idsOf);
  for (const id of leads) ledger.condemned.add(id);
  for (const person of people) ledger.people.see(admin.name, person.id, person.work);
  for (const { activities } of (await look(world, admin, leads)).values())
    ledger.people.seeEntries(admin.name, activities);
}

async function erase(world, admin, people, command) {
  if (people.length === 0) return false;
  await condemn(world, admin, people);
  await admin.acting(() => erasePeople(people, command, admin.db));
  return true;
}

const isTrashed = (person) => person.work.trashed;

export const emptyTrash = async (world, admin) =>
  erase(world, admin, (await listOf(admin)).filter(isTrashed), 'clear');

/** Someone asks to be erased. */
export const eraseOnRequest = async (world, admin) =>
  erase(world, admin, [(await someone(world, admin)) ?? []].flat(), 'erase');

/** One admin takes someone out of the trash or writes of them, while the other empties it. */
export async function emptyTrashTogether(world, admin) {
  const gesture = world.random.pick([recordGestures.setTrashed(false), note(world)]);
  const done = await byColleague(world, admin, gesture, isTrashed);
  return (await emptyTrash(world, admin)) || done;
}
