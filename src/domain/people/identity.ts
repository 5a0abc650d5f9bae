import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { mayBeOneName } from './same-person';
import type { LeadSummary } from './summary';

// When a row of a spreadsheet is someone whom Vitrine knows. `private.import_lead` decides it the same way.

export type Person = Pick<LeadSummary, 'name' | 'phone' | 'email' | 'sent'>;

/** What is kept of an erased person. The database leaves Brazil's country code out of a phone. */
export function contactHashes({ sent, ...current }: Person): string[] {
  return [current, ...(sent ? [sent] : [])]
    .flatMap(({ phone, email }) => [phone.replace(/^55/, ''), email])
    .filter(Boolean)
    .map((key) => bytesToHex(sha256(utf8ToBytes(key))).slice(0, 16));
}

/** Colleagues may share a landline, or one of the two contacts. Then only their names tell them apart. */
function isColleague(a: Person, b: Person): boolean {
  const both = (field: 'phone' | 'email'): boolean => a[field] !== '' && b[field] !== '';
  const samePhone = !both('phone') || a.phone === b.phone;
  const sure = samePhone && (both('email') ? a.email === b.email : !/^55\d{10}$/.test(a.phone));
  return !sure && !mayBeOneName(a.name, b.name);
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

export interface KnownPeople {
  leads: LeadSummary[];
  /** The ids of the erased leads, and the hashes of their phones and e-mails. */
  erased: Set<string>;
}
