import { isTrashed } from '../pipeline/work';
import { type Contact, keysOf, type Known, matchPerson } from './matching';
import type { PersonSummary } from './summary';

// People who have a phone or an e-mail in common, and are not known to be one person. The trash is left out.

const contactsOf = (person: Known): string[] => [person, ...(person.later ?? [])].flatMap(keysOf);

/** Everyone who has one of these contacts, oldest first. `people` is newest first. */
export function peopleSharing(people: readonly PersonSummary[], wanted: Known): PersonSummary[] {
  const keys = new Set(contactsOf(wanted));
  const has = ({ phone, email }: Contact): boolean => keys.has(phone) || keys.has(email);
  return people
    .filter((person) => (has(person) || person.later?.some(has)) && !isTrashed(person))
    .reverse();
}

/** Whom the server will take a new lead for, as far as this device knows. */
export function findPerson(
  people: readonly PersonSummary[],
  lead: Contact,
): PersonSummary | undefined {
  return matchPerson(lead, peopleSharing(people, lead));
}

/** The ids of the people who share a contact with another. */
export function sharingIds(people: readonly PersonSummary[]): Set<string> {
  const [holders, sharing] = [new Map<string, string>(), new Set<string>()];
  for (const person of people) {
    for (const key of isTrashed(person) ? [] : contactsOf(person)) {
      const holder = holders.get(key) ?? person.id;
      if (holder === person.id) holders.set(key, holder);
      else sharing.add(holder).add(person.id);
    }
  }
  return sharing;
}
