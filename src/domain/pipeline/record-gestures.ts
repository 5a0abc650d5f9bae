import type { Activity } from '../capture/lead';
import type { JsonObject } from '../formats/json';
import { leadsOf } from '../people/person';
import type { Owner } from '../team/team';
import { leadsIn } from './activities';
import { assign, change, type Gesture, setWork, together } from './gestures';
import type { ContactField } from './work';
import { CONTACT_PREFIX } from './work-fields';

// The gestures that put a person's record right: correcting, joining, splitting and trashing.

export const correctDetails =
  (details: Partial<Record<ContactField, string>>): Gesture =>
  (person) =>
    Object.entries(details).map(([field, value]) =>
      change('correct_details', person, { [CONTACT_PREFIX + field]: value }),
    );

/** Takes each answer by its question's name. A custom question's wording goes with its answer. */
export function correctAnswers(answers: readonly Record<string, string>[]): Gesture {
  const prefixed = (answer: Record<string, string>): JsonObject =>
    Object.fromEntries(Object.entries(answer).map(([name, text]) => [CONTACT_PREFIX + name, text]));
  return together(...answers.map((answer) => setWork(prefixed(answer))));
}

/** Says who was on duty when some leads were taken, and gives them the person. */
export const nameConsultant =
  (leads: ReadonlySet<string>, consultant: Owner): Gesture =>
  (person, moment) => [
    ...leadsOf(person)
      .filter(({ id }) => leads.has(id))
      .map((lead) => change('work', lead, { consultant: consultant.name })),
    ...assign(consultant)(person, moment),
  ];

export const setTrashed =
  (trashed: boolean): Gesture =>
  (person) => [change('work', person, { trashed })];

export const join =
  (other: string): Gesture =>
  ({ id }) => [{ command: 'join', target: id, args: { person: other } }];

export const split =
  (leads: string[]): Gesture =>
  ({ id }) => [{ command: 'split', target: id, args: leads }];

/** Takes back a note or a call, or undoes a join or a split. */
export function reverse(activity: Activity): Gesture {
  if (activity.kind === 'join') return split(leadsIn(activity));
  if (activity.kind === 'split') return join(String(activity.data.other));
  return ({ id }) => [
    { command: 'take_back', target: activity.lead_id ?? id, args: { activity: activity.id } },
  ];
}
