import type { Activity, Lead } from '../capture/lead';
import type { JsonObject } from '../formats/json';
import { leadsOf, type Person } from '../people/person';
import { joinPeople, regroup, splitPerson } from '../people/regrouping';
import { type Change, isChange, leadAddedBy } from '../pipeline/commands';
import { isOptedOut } from '../pipeline/opt-out';
import {
  correctedData,
  decisionOf,
  differing,
  leadWork,
  MEETING_FIELDS,
  ownerOf,
  personWork,
  withWorkOf,
  type Worked,
  workText,
} from '../pipeline/work';
import { CONTACT_PREFIX } from '../pipeline/work-fields';
import { type Action, type CommandAction, isCommand, isInEffect } from './action';

// People as they will be once this device's commands have been applied. This is why a pull cannot erase one.

/** A person, whole or as a summary, after one change. One that yields shows only while its author's view still holds. */
export function withChange<One extends Worked>(
  person: One,
  change: Change & { target: string },
): One {
  const lead = person.later?.find(({ id }) => id === change.target);
  const held = lead ? withWorkOf(person, lead) : person;
  const contested = differing(change.seen, held).some((field) => field in change.args);
  if (change.yields && contested) return person;
  if (!lead) return { ...person, work: { ...person.work, ...change.args } };
  return {
    ...person,
    work: { ...person.work, ...personWork(change.args) },
    later: person.later?.map((other) =>
      other === lead ? { ...lead, work: { ...lead.work, ...leadWork(change.args) } } : other,
    ),
  };
}

function stampOf({ id, madeAt }: Action): Omit<Activity, 'kind' | 'data' | 'lead_id'> {
  return { id, author_id: null, author: null, at: new Date(madeAt).toISOString(), unsent: true };
}

function withActivity(person: Person, action: Action, kind: string, data: JsonObject): Person {
  // Its reply was lost, and a pull has brought it since.
  if (action.sentFor && person.activities.some(({ id }) => id === action.id)) return person;
  const activity = { ...stampOf(action), lead_id: action.target, kind, data };
  return { ...person, activities: [...person.activities, activity] };
}

function afterChange(person: Person, action: CommandAction & Change): Person {
  const changed = withChange(person, action);
  const lead = leadsOf(person).find(({ id }) => id === action.target) ?? person;
  const held = withWorkOf(person, lead);
  const fields = changed === person ? [] : differing(action.args, held);
  const told = fields.filter((field) => !field.startsWith('news'));
  if (told.length === 0) return changed;
  const formerly = (field: string): unknown =>
    held.work[field] ?? correctedData(held)[field.replace(CONTACT_PREFIX, '')];
  const { at } = stampOf(action);
  const work_changes = {
    ...person.work_changes,
    ...Object.fromEntries(told.map((field) => [field, { by: '', at }])),
  };
  // As `private.append_changes`: a meeting is told whole, so that each activity says which one it is about.
  const isMeeting = told.every((field) => decisionOf(field) === 'meeting');
  const shown = isMeeting ? MEETING_FIELDS : told;
  const valuesOf = (read: (field: string) => unknown): JsonObject =>
    Object.fromEntries(shown.map((field) => [field, read(field)])) as JsonObject;
  const now = { ...held.work, ...action.args };
  const kind = isMeeting ? 'meeting' : told.join() === 'optedOutAt' ? 'opt_out' : 'change';
  return withActivity({ ...changed, work_changes }, action, kind, {
    ...valuesOf((field) => now[field] ?? null),
    former: valuesOf(formerly),
  });
}

/** A new lead, as a person of its own or as one more of a known person's. That gives an owner only to someone who has none, and may bring an opt-out. */
function withLead(lead: Lead, known: Person | undefined): Person {
  const activities = lead.activities ?? [];
  if (!known) return regroup(lead, [], lead.work, activities);
  const { owner, owner_id } = lead.work;
  const record = {
    ...known.work,
    ...(!ownerOf(known) && { owner, owner_id }),
    ...(isOptedOut(lead) && !isOptedOut(known) && { optedOutAt: lead.work.optedOutAt }),
  };
  return regroup(known, [...known.later, lead], record, [...known.activities, ...activities]);
}

/** What a command makes of its person, and of the `other` whom it concerns. */
function after(action: CommandAction, person: Person, other: Person | undefined): Person[] {
  if (isChange(action)) return [afterChange(person, action)];
  switch (action.command) {
    case 'add_note':
      return [withActivity(person, action, 'note', action.args)];
    case 'log_call': {
      const firstContactAt = workText(person, 'firstContactAt') || stampOf(action).at;
      // Whoever was imported past the first stage had been tried before, on a day that is not known.
      const wasTried = person.activities.some(
        ({ kind, data }) => kind === 'stage' && data.imported,
      );
      const called = wasTried ? person : { ...person, work: { ...person.work, firstContactAt } };
      return [withActivity(called, action, 'call', action.args)];
    }
    case 'take_back':
      return [withActivity(person, action, 'take_back', action.args)];
    case 'propose':
      return [withActivity(person, action, 'proposal', action.args)];
    case 'join':
      return other && other !== person ? [joinPeople(person, other, stampOf(action))] : [person];
    case 'split':
      return splitPerson(person, action.args, stampOf(action));
    case 'erase':
    case 'clear':
      return [];
    case 'undo_import':
    case 'repeat_erasure': {
      const [heir, ...rest] = leadsOf(person).filter(({ id }) => id !== action.target);
      return heir ? [regroup(heir, rest, person.work, person.activities)] : [];
    }
    default:
      return [person];
  }
}

/** `confirmed` must hold everyone whom the actions concern, as far as this device has them. */
export function overlayPeople(confirmed: readonly Person[], actions: readonly Action[]): Person[] {
  const byLead = new Map<string, Person>();
  const put = (person: Person): void => leadsOf(person).forEach(({ id }) => byLead.set(id, person));
  confirmed.forEach(put);
  for (const action of actions.filter(isCommand).filter(isInEffect)) {
    const [person, other] = [byLead.get(action.target), byLead.get(action.other ?? '')];
    const added = leadAddedBy(action);
    if (person) {
      const results = after(action, person, other);
      for (const { id } of leadsOf(person)) byLead.delete(id);
      results.forEach(put);
    } else if (added) put(withLead(added, other));
  }
  return [...new Set(byLead.values())];
}
