import { isPersonal } from '../formats/phone-digits';
import { isTrashed, stageOf, STAGES } from '../pipeline/work';
import { type LeadSummary, personOf } from './summary';

type Reachable = Pick<LeadSummary, 'phone' | 'email' | 'sent'>;

function keysOf({ phone, email, sent }: Reachable): string[] {
  return [
    ...(sent ? keysOf(sent) : []),
    ...(isPersonal(phone) ? [phone] : []),
    ...(email.includes('@') ? [email] : []),
  ];
}

/** The other leads, trashed or not, that share a phone or an e-mail with this one, or with one that does. */
export function relatedLeads(
  leads: readonly LeadSummary[],
  lead: Reachable & { id: string },
): LeadSummary[] {
  const keys = new Set(keysOf(lead));
  const shares = ({ phone, email, sent }: Reachable): boolean =>
    keys.has(phone) || keys.has(email) || (sent !== undefined && shares(sent));
  for (;;) {
    const known = keys.size;
    const found = leads.filter((other) => other.id !== lead.id && shares(other));
    for (const key of found.flatMap(keysOf)) keys.add(key);
    if (keys.size === known) return found;
  }
}

/** The leads of each person who has written more than once, by `personOf`. The trash is left out. */
export function repeatContacts(leads: readonly LeadSummary[]): Map<string, LeadSummary[]> {
  const people = new Map<string, LeadSummary[]>();
  for (const { person } of leads) if (person) people.set(person, []);
  if (people.size === 0) return people;
  for (const lead of leads) {
    const contacts = people.get(personOf(lead));
    if (contacts && !isTrashed(lead)) contacts.push(lead);
  }
  return people;
}

/** "Perdido" is last among the stages, but is the least advanced. */
function progressOf(lead: LeadSummary): number {
  return stageOf(lead) === 'lost' ? -1 : STAGES.indexOf(stageOf(lead));
}

/**
 * One lead for each person, where their first is in the list. With `furthest`, it is the one at the
 * latest stage, so that a new contact does not hide a deal under way.
 */
export function onePerPerson(
  leads: LeadSummary[],
  repeats: ReadonlyMap<string, unknown>,
  furthest: boolean,
): LeadSummary[] {
  if (repeats.size === 0) return leads;
  const [listed, places]: [LeadSummary[], Map<string, number>] = [[], new Map()];
  for (const lead of leads) {
    const person = personOf(lead);
    const repeated = repeats.has(person);
    const place = (repeated ? places.get(person) : undefined) ?? listed.length;
    const held = listed.at(place);
    if (!held) {
      if (repeated) places.set(person, place);
      listed.push(lead);
    } else if (furthest && progressOf(lead) > progressOf(held)) {
      listed[place] = { ...lead, at: held.at, day: held.day };
    }
  }
  return listed;
}

/** Deals leads out in turn, keeping each person's together. */
export function divide<Owner>(
  leads: readonly LeadSummary[],
  owners: readonly Owner[],
): Map<string, Owner | undefined> {
  const places = new Map([...new Set(leads.map(personOf))].map((person, at) => [person, at]));
  return new Map(
    leads.map((lead) => [lead.id, owners[(places.get(personOf(lead)) ?? 0) % owners.length]]),
  );
}
