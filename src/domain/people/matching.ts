import { isPersonal } from '../formats/phone-digits';
import { foldText, withoutApostrophes } from '../formats/words';

// A preview of `private.match_person`, which decides who is the same person.
// The cases in tests/db/matching.test.ts run against both.

/** `phone` is as `phoneDigits` gives it, and `email` is in lower case. */
export interface Contact {
  name: string;
  phone: string;
  email: string;
}

/** Someone who is known, with what their later leads said. */
export type Known = Contact & { later?: readonly Contact[] };

const TITLES_AND_PARTICLES = /^(?:d[aeo]|d[ao]s|e|[ds]ra?)$/;
const GENERATIONS = ['filho', 'filha', 'junior', 'neto', 'neta', 'sobrinho'];
/** What people type when they have no e-mail, or will not give it. */
const FILLER =
  /^(n[aã]o[._-]?(tem|tenho|possui|informado)[^@]*|sem[._-]?e?-?mail|no[._-]?e?mail|nenhum|nao|x+)@|^(teste?|email|a+)@(teste?|email|a+)\./;
const MOST_LEADS = 100;

/** The words that tell one person's name from another's. */
export function nameWords(name: string): string[] {
  return withoutApostrophes(foldText(name))
    .split(/[\s.,_-]+/)
    .filter((word) => word && !TITLES_AND_PARTICLES.test(word))
    .map((word) => (word === 'jr' ? 'junior' : word));
}

const phoneKey = ({ phone }: Contact): string => (isPersonal(phone) ? phone : '');
const emailKey = ({ email }: Contact): string => (/.@./.test(email) ? email : '');

/** The phone and the e-mail, without a number too short to call or a placeholder such as 99999-9999. */
export function keysOf(contact: Contact): string[] {
  return [phoneKey(contact), emailKey(contact)].filter(Boolean);
}

export function isFiller(key: string): boolean {
  return FILLER.test(key);
}

/** Every word of `short` is in `long`, whole or as its initial. */
export function covers(long: string[], short: string[]): boolean {
  return short.every(
    (word) =>
      long.includes(word) ||
      (/^[a-z]$/.test(word) && long.slice(1).some((other) => other.startsWith(word))),
  );
}

/** The same first name, and one name within the other. A father and his son differ only by a word such as "Filho". */
function namesFit(one: string[], other: string[]): boolean {
  if (one.length === 0 || one[0] !== other[0]) return false;
  const sameGeneration = GENERATIONS.every((word) => one.includes(word) === other.includes(word));
  return (
    (covers(one, other) || covers(other, one)) &&
    (Math.min(one.length, other.length) === 1 || sameGeneration)
  );
}

/** How well a lead fits a person, as a text that sorts. Undefined if it is someone else. */
function fitOf(lead: Contact, person: Known): { rank: string; isExact: boolean } | undefined {
  const [mine, keys] = [nameWords(lead.name), keysOf(lead)];
  const leads = [person, ...(person.later ?? [])];
  const namesakes = leads
    .map((other) => ({ keys: keysOf(other), words: nameWords(other.name) }))
    .filter(({ words }) => words[0] === mine[0]);
  if (leads.length >= MOST_LEADS) return undefined;
  if (!namesakes.some((other) => other.keys.some((key) => keys.includes(key)))) return undefined;

  const [fullest = []] = namesakes
    .map(({ words }) => words)
    .sort((a, b) => b.length - a.length || b.join().length - a.join().length);
  const theirs = leads.flatMap(keysOf);
  const contacts = keys.filter((key) => theirs.includes(key) && !isFiller(key)).length;
  const repeats = namesakes.some(
    (other) => other.words.join() === mine.join() && other.keys.join() === keys.join(),
  );
  if (!repeats && !(contacts > 0 && namesFit(mine, fullest))) return undefined;
  const shared = mine.filter((word) => fullest.includes(word)).length;
  const isExact = fullest.join() === mine.join();
  return { rank: `${String(shared).padStart(3, '0')} ${Number(isExact)} ${contacts}`, isExact };
}

/**
 * The person whose lead this is, among `people`, oldest first. It takes a shared phone or e-mail, and a name that fits
 * their fullest one. If several fit equally well, it is none of them, unless the name is exactly theirs.
 */
export function matchPerson<Held extends Known>(
  lead: Contact,
  people: Iterable<Held>,
): Held | undefined {
  const [best, next] = [...people]
    .flatMap((person) => {
      const fit = fitOf(lead, person);
      return fit ? { person, ...fit } : [];
    })
    .sort((a, b) => Number(a.rank < b.rank) - Number(a.rank > b.rank));
  return best && (best.isExact || best.rank !== next?.rank) ? best.person : undefined;
}

/** People under their contacts and first names, for matching many leads. */
export class Directory<Held extends Known> {
  readonly #entries = new Map<string, Held[]>();

  #placesOf(contact: Contact): string[] {
    const [first = ''] = nameWords(contact.name);
    return keysOf(contact).map((key) => `${key} ${first}`);
  }

  add(person: Held): void {
    for (const contact of [person, ...(person.later ?? [])]) {
      for (const place of this.#placesOf(contact))
        if (!this.#entries.get(place)?.push(person)) this.#entries.set(place, [person]);
    }
  }

  /** Like the server, it looks at the latest 20 under each contact. */
  match(lead: Contact): Held | undefined {
    const found = this.#placesOf(lead).flatMap(
      (place) => this.#entries.get(place)?.slice(-20) ?? [],
    );
    return matchPerson(lead, new Set(found));
  }
}
