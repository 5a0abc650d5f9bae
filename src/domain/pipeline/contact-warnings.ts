// What a member must know before reaching a person. supabase/schemas/76_warnings.sql writes these activities.
import type { Activity } from '../capture/lead';
import { leadsOf, type Person } from '../people/person';
import { textOf } from '../people/summary';
import { isOptedOut } from './opt-out';
import { correctedData } from './work';

export interface StoppedAddress {
  address: string;
  /** Its reader unsubscribed, or said that they are someone else. */
  step: 'stopped' | 'wrong';
}

/** A summary has no activities, and so no warning but its own opt-out. */
export type Contactable = Pick<Person, 'work'> & Partial<Pick<Person, 'activities'>>;

export type SharedContact = 'phone' | 'email';

/** The person's addresses that take no mail. One that has been corrected away no longer matters. */
export function stoppedAddresses(person: Person): StoppedAddress[] {
  if (isOptedOut(person)) return [];
  const own = leadsOf(person).map((lead) => textOf(correctedData(lead).email).trim().toLowerCase());
  const steps = new Map(
    person.activities
      .filter(({ kind }) => kind === 'mailbox')
      .map(({ data }) => [textOf(data.address), data.step]),
  );
  return [...steps].flatMap(([address, step]) =>
    own.includes(address) && (step === 'stopped' || step === 'wrong') ? { address, step } : [],
  );
}

export function contactsIn({ contacts }: Activity['data']): SharedContact[] {
  return (['phone', 'email'] as const).filter(
    (field) => Array.isArray(contacts) && contacts.includes(field),
  );
}

/** Which of their contacts are also those of someone else who has opted out. */
export function sharedOptOut(person: Contactable): SharedContact[] {
  const latest = person.activities?.findLast(({ kind }) => kind === 'shared_opt_out');
  return latest && !isOptedOut(person) ? contactsIn(latest.data) : [];
}

/** Their opt-out rests only on the link in a mail to an address that nobody has shown to be theirs. */
export function isOptOutUnverified({ activities }: Pick<Person, 'activities'>): boolean {
  const told = activities.filter(({ kind }) => kind === 'opt_out');
  const standing = told.slice(told.findLastIndex(({ data }) => !isOptedOut({ work: data })) + 1);
  return standing.length > 0 && standing.every(({ data }) => data.unverified);
}
