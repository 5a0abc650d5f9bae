import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { foldText, withoutApostrophes } from '../text';
import type { LeadSummary } from './summary';

// When a row of a spreadsheet is someone whom Vitrine knows. `private.import_lead` decides it the same way.

export type Person = Pick<LeadSummary, 'name' | 'phone' | 'email' | 'sent'>;

/** What is kept of an erased person. The database leaves Brazil's country code out of a phone. */
export function contactHashes({ phone, email }: Person): string[] {
  return [phone.replace(/^55/, ''), email]
    .filter(Boolean)
    .map((key) => bytesToHex(sha256(utf8ToBytes(key))).slice(0, 16));
}

function firstWord(name: string): string | undefined {
  return withoutApostrophes(foldText(name)).split(/\s/, 1)[0];
}

/** Colleagues may share a phone or an e-mail. They differ in the other one, and in their first name. */
function isColleague(a: Person, b: Person): boolean {
  const differs = (field: 'phone' | 'email'): boolean =>
    a[field] !== '' && b[field] !== '' && a[field] !== b[field];
  return (differs('phone') || differs('email')) && firstWord(a.name) !== firstWord(b.name);
}

/** People by phone and by e-mail. */
export class People<Held extends Person> {
  readonly #byKey = new Map<string, Held[]>();

  add(person: Held): void {
    const { phone, email, sent } = person;
    for (const key of [phone, email, sent?.phone, sent?.email]) {
      if (key && !this.#byKey.get(key)?.push(person)) this.#byKey.set(key, [person]);
    }
  }

  find(person: Person, also: (held: Held) => boolean = () => true): Held | undefined {
    const under = (key: string): Held | undefined =>
      this.#byKey.get(key)?.find((held) => also(held) && !isColleague(held, person));
    return under(person.phone) ?? under(person.email);
  }
}
