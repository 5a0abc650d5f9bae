import { phoneDigits } from '../formats/phone-digits';
import { tidyText } from '../formats/text';
import { foldText, withoutApostrophes } from '../formats/words';
import type { Contact } from './matching';
import type { PersonSummary } from './summary';

export type Test = (person: PersonSummary) => boolean;

/** Search finds a person under any phone or e-mail that they ever gave. */
function anyContact(fits: (contact: Contact) => boolean): Test {
  return (person) =>
    fits(person) || Boolean(person.sent && fits(person.sent)) || Boolean(person.later?.some(fits));
}

/** Any part of a number, with or without its country code, trunk zero or carrier code. */
function phoneTest(typed: string): Test {
  const digits = typed.replace(/\D/g, '');
  const starts = [phoneDigits(typed), digits.replace(/^0+(?=[1-9])/, '55')].filter(Boolean);
  return anyContact(
    ({ phone }) => phone.includes(digits) || starts.some((start) => phone.startsWith(start)),
  );
}

/** A run of digits and phone punctuation, spaces included, that stands apart from any word. */
const NUMBER = /(?<=^|\s)[+(]*\d[\d\s().\-\u2010-\u2015/]*(?=\s|$)/g;

/** A test for each word and each number of what was typed. */
export function searchTests(query: string): Test[] {
  const text = foldText(tidyText(query));
  const hasWord = (word: string): Test => {
    const [bare, inEmail] = [
      withoutApostrophes(word),
      anyContact(({ email }) => email.includes(word)),
    ];
    return (person) => person.words.includes(bare) || inEmail(person);
  };
  const numbers = (text.match(NUMBER) ?? []).map((typed): Test => {
    const [inPhone, inText] = [phoneTest(typed), hasWord(typed.trim())];
    return (person) => inPhone(person) || inText(person);
  });
  // Punctuation alone is the start of a number, and hides nothing yet.
  const words = text
    .replace(NUMBER, ' ')
    .split(/[\s,]+/)
    .filter((word) => /[^+()-]/.test(word));
  return [...numbers, ...words.map(hasWord)];
}
