import type { Activity, Lead } from '../capture/lead';
import type { JsonObject } from '../formats/json';
import { brazilianPhone } from '../formats/phone-digits';
import { leadsOf, type Person } from '../people/person';
import { contactOf, textOf } from '../people/summary';
import { leadsIn, objectIn } from '../pipeline/activities';
import { stoppedAddresses } from '../pipeline/contact-warnings';
import { correctedData, isFlagged } from '../pipeline/work';

/** `digits` are as `phoneDigits` gives them. */
export function writtenPhone(digits: string): string {
  return brazilianPhone(digits) ?? `+${digits}`;
}

/** Whether this device shows the contacts that the server has. It does not while a correction is on its way, in either direction. */
export function hasContacts(person: Person, held: { phone: string; email: string }): boolean {
  const { phone, email } = correctedData(person);
  return textOf(phone) === held.phone && textOf(email) === held.email;
}

export const CONTACT_KINDS = ['phone', 'email'] as const;
export type ContactKind = (typeof CONTACT_KINDS)[number];

/** A contact of the record that may be a stranger's, and what their other leads gave in its place. All are as people write them. */
export interface Doubt {
  contact: string;
  others: string[];
}

/**
 * Anyone can send a form under someone else's name, before or after them. So a contact is in doubt if a lead gave it, and
 * another that is not spam did not. It reads the leads as they were sent, since a member may have adopted the stranger's.
 */
export function doubtfulContact(person: Person, kind: ContactKind): Doubt | undefined {
  const held = contactOf(correctedData(person))[kind];
  const leads = leadsOf<Lead>(person);
  const given = ({ data }: Lead): string => contactOf(data)[kind];
  const others = leads.filter((lead) => !isFlagged(lead) && given(lead) !== held).map(given);
  if (!held || others.length === 0 || !leads.map(given).includes(held)) return undefined;
  const written = (value: string): string => (kind === 'phone' ? writtenPhone(value) : value);
  return { contact: written(held), others: [...new Set(others)].filter(Boolean).map(written) };
}

export function contactsDiffer(one: JsonObject, other: JsonObject): boolean {
  return CONTACT_KINDS.some((kind) => contactOf(one)[kind] !== contactOf(other)[kind]);
}

/** The COF's e-mail carries the link too. */
const givesLink = ({ kind, data }: Activity): boolean =>
  kind === 'cof' || (kind === 'link' && data.step !== 'revoked');

export function hasHadLink({ activities }: Person): boolean {
  return activities.some(givesLink);
}

/** Whether the last link that they were given has since been ended by a member: revoked, or by a correction or a join. */
export function hasLostLink(person: Person): boolean {
  const at = person.activities.findLastIndex(givesLink);
  if (at < 0) return false;
  const since = person.activities.slice(at + 1);
  const now = correctedData(person);
  const work = since.reduceRight(
    (later, activity) => ({ ...later, ...objectIn(activity, 'former') }),
    person.work,
  );
  const brought = since.filter(({ kind }) => kind === 'join').map((join) => leadsIn(join)[0]);
  const joined = person.later.filter(({ id }) => brought.includes(id));
  return (
    since.some(({ kind }) => kind === 'link') ||
    [{ data: person.data, work }, ...joined].some((lead) =>
      contactsDiffer(correctedData(lead), now),
    )
  );
}

/** The record's e-mail is one whose reader asked for no more. */
export function isEmailStopped(person: Person): boolean {
  const { email } = contactOf(correctedData(person));
  return stoppedAddresses(person).some(({ address }) => address === email);
}
