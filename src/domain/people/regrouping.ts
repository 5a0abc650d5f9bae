import type { Activity, Lead } from '../capture/lead';
import type { JsonObject } from '../formats/json';
import { leadsIn, objectIn } from '../pipeline/activities';
import {
  changedBetween,
  decisionOf,
  fieldsWhere,
  leadWork,
  ownerOf,
  personWork,
  workText,
} from '../pipeline/work';
import { CONTACT_PREFIX } from '../pipeline/work-fields';
import { byArrival, leadsOf, type Person } from './person';
import { contactOf } from './summary';

// A preview of joining and splitting, for while the command waits. supabase/schemas/34_people.sql decides.

/** The activity that tells of a join or a split, all but its kind and data. */
type Stamp = Omit<Activity, 'kind' | 'data' | 'lead_id'>;

const PROGRESS = ['new', 'lost', 'planned', 'contacted', 'meeting', 'cof', 'contract'];

/** Being lost ends an untouched lead, but never one with a next action or a later stage. */
function progressOf(work: JsonObject): number {
  const stage = workText({ work }, 'stage') || 'new';
  const at = PROGRESS.indexOf(stage === 'new' && work.nextAction ? 'planned' : stage);
  return at < 0 ? PROGRESS.indexOf('contacted') : at;
}

const whatIsSet = (work: JsonObject): JsonObject =>
  fieldsWhere(work, (field) => (work[field] ?? null) !== null);

/** One record out of two. The furthest stage and its owner win, and the other fills what the winner lacks. */
export function mergedWork(older: JsonObject, newer: JsonObject): JsonObject {
  const rank = (work: JsonObject): number => progressOf(work) * 2 + (ownerOf({ work }) ? 1 : 0);
  const newerWins = rank(newer) > rank(older);
  const [winner, other] = [
    whatIsSet(newerWins ? newer : older),
    whatIsSet(newerWins ? older : newer),
  ];
  const decided = new Set(['stage', ...Object.keys(winner).map(decisionOf)]);
  const [firstContactAt] = [winner.firstContactAt, other.firstContactAt].sort();
  return whatIsSet({
    ...fieldsWhere(other, (field) => !decided.has(decisionOf(field))),
    ...winner,
    firstContactAt,
    trashed: (winner.trashed === true && other.trashed === true) || null,
  });
}

/** These leads as one person, with `record` as their work. */
export function regroup(
  first: Lead,
  others: readonly Lead[],
  record: JsonObject,
  activities: Activity[],
): Person {
  const asLater = ({ later: _later, activities: _activities, ...lead }: Lead): Lead => ({
    ...lead,
    person_id: first.id,
    work: leadWork(lead.work),
  });
  return {
    ...first,
    person_id: null,
    work: { ...personWork(record), ...leadWork(first.work) },
    later: others.map(asLater).sort(byArrival),
    activities,
  };
}

export function joinPeople(one: Person, other: Person, stamp: Stamp): Person {
  const [older, newer] = byArrival(one, other) < 0 ? [one, other] : [other, one];
  const [former, brought] = [personWork(older.work), personWork(newer.work)];
  const result = mergedWork(former, brought);
  const data = { leads: leadsOf(newer).map(({ id }) => id), brought, former, result };
  return regroup(older, [...older.later, ...leadsOf(newer)], result, [
    ...[...older.activities, ...newer.activities].sort((a, b) => a.at.localeCompare(b.at)),
    { ...stamp, lead_id: older.id, kind: 'join', data },
  ]);
}

/** A record without what a join gave it. A decision that has changed since the join stays. */
function withoutJoin(record: JsonObject, joined: Activity): JsonObject {
  const [former, result] = [objectIn(joined, 'former'), objectIn(joined, 'result')];
  const changedSince = changedBetween(result, record).map(decisionOf);
  const undone = changedBetween(result, former)
    .filter((field) => !changedSince.includes(decisionOf(field)))
    .map((field) => [field, former[field]]);
  return whatIsSet({ ...record, ...Object.fromEntries(undone) });
}

/** A record without a corrected phone or e-mail that only the `leaving` leads had given, and so is theirs. */
function withoutAdopted(record: JsonObject, staying: Lead[], leaving: Lead[]): JsonObject {
  const adopted = (['phone', 'email'] as const).filter((channel) => {
    const held = contactOf({ [channel]: record[CONTACT_PREFIX + channel] ?? '' })[channel];
    const gave = ({ data }: Lead): boolean => contactOf(data)[channel] === held;
    return held !== '' && leaving.some(gave) && !staying.some(gave);
  });
  return fieldsWhere(record, (field) => !adopted.some((name) => field === CONTACT_PREFIX + name));
}

/** The latest join that brought one of these leads as its first. */
function joinOf({ activities }: Person, leads: readonly string[]): Activity | undefined {
  return activities.findLast(
    (activity) => activity.kind === 'join' && leads.includes(leadsIn(activity)[0] ?? ''),
  );
}

/**
 * The person who stays, with the record, and the one that `leaving` become. Leads that came by a join get
 * back the record that they brought. Any others start with only the owner.
 */
export function splitPerson(person: Person, leaving: readonly string[], stamp: Stamp): Person[] {
  const leads: Lead[] = leadsOf(person);
  const [heir, ...staying] = leads.filter(({ id }) => !leaving.includes(id));
  const [first, ...others] = leads.filter(({ id }) => leaving.includes(id)).sort(byArrival);
  if (!heir || !first) return [person];
  const joined = heir.id === person.id ? joinOf(person, leaving) : undefined;
  // Of what was recorded under the first lead, only its booking and the stand's rating are about that lead.
  const leaves = ({ lead_id, kind, data }: Activity): boolean =>
    leaving.includes(lead_id ?? '') &&
    (lead_id !== person.id || kind === 'booking' || 'device_id' in data);
  const told = (lead: Lead, data: JsonObject): Activity => ({
    ...stamp,
    lead_id: lead.id,
    kind: 'split',
    data,
  });
  const kept = person.activities
    .filter((activity) => !leaves(activity))
    .map((activity) =>
      activity.lead_id === person.id ? { ...activity, lead_id: heir.id } : activity,
    );
  const ownerOnly = fieldsWhere(person.work, (field) =>
    ['owner', 'owner_id', 'trashed'].includes(field),
  );
  // Either of them may have asked for an opt-out, so both keep it, unless it was there before they were joined.
  const { optedOutAt = null } = person.work;
  const isShared = optedOutAt !== (joined && objectIn(joined, 'result').optedOutAt);
  const record = {
    ...(joined ? objectIn(joined, 'brought') : ownerOnly),
    ...(isShared && whatIsSet({ optedOutAt })),
  };
  const stays = joined ? withoutJoin(person.work, joined) : person.work;
  return [
    regroup(heir, staying, withoutAdopted(stays, [heir, ...staying], [first, ...others]), [
      ...kept,
      told(heir, { leads: [first, ...others].map(({ id }) => id), other: first.id }),
    ]),
    regroup(first, others, record, [
      ...person.activities.filter(leaves),
      told(first, { other: heir.id }),
    ]),
  ];
}

/**
 * The leads to split off so that this one is no longer with the rest. If it came by a join, they are all that came
 * with it. If it is the first lead and all the others came by one join, they are those others.
 */
export function leadsToSplit(person: Person, lead: string): string[] {
  const later = person.later.map(({ id }) => id);
  const joined = person.activities
    .filter(({ kind }) => kind === 'join')
    .map(leadsIn)
    .findLast((leads) =>
      lead === person.id ? later.every((id) => leads.includes(id)) : leads[0] === lead,
    );
  return joined?.filter((id) => later.includes(id)) ?? [lead];
}
