import type { LeadData } from '../capture/lead';
import { isPersonal, phoneDigits } from '../formats/phone-digits';
import { foldText, withoutApostrophes } from '../formats/words';

/** One name is part of the other, or is missing. */
export function mayBeOneName(...names: [string, string]): boolean {
  const [short = [], long = []] = names
    .map((name) => withoutApostrophes(foldText(name)).match(/\S+/g) ?? [])
    .sort((a, b) => a.length - b.length);
  return (
    short.length === 0 ||
    (short[0] === long[0] && short.every((word) => (long as string[]).includes(word)))
  );
}

function contactsOf({ phone, email }: LeadData): string[] {
  const digits = phoneDigits(String(phone ?? ''));
  return [isPersonal(digits) ? digits : '', String(email ?? '').toLowerCase()].filter(Boolean);
}

/** A shared phone or e-mail, and names that fit. It previews `private.person_of`, which decides. */
export function isSamePerson(a: LeadData, b: LeadData): boolean {
  const theirs = contactsOf(b);
  return (
    contactsOf(a).some((contact) => theirs.includes(contact)) &&
    Boolean(a.name && b.name) &&
    mayBeOneName(String(a.name), String(b.name))
  );
}
