import { phoneDigits } from '../formats/phone-digits';
import { tidyText } from '../formats/text';
import { foldText, withoutApostrophes } from '../formats/words';
import type { LeadSummary } from './summary';

export type Test = (lead: LeadSummary) => boolean;

/** Any part of a number, with or without its country code, trunk zero or carrier code. */
function phoneTest(typed: string): Test {
  const digits = typed.replace(/\D/g, '');
  const starts = [phoneDigits(typed), digits.replace(/^0+(?=[1-9])/, '55')].filter(Boolean);
  const fits = (phone: string): boolean =>
    phone.includes(digits) || starts.some((start) => phone.startsWith(start));
  return ({ phone, sent }) => fits(phone) || (sent !== undefined && fits(sent.phone));
}

/** A run of digits and phone punctuation, spaces included, that stands apart from any word. */
const NUMBER = /(?<=^|\s)[+(]*\d[\d\s().\-\u2010-\u2015/]*(?=\s|$)/g;

/** A test for each word and each number of what was typed. */
export function searchTests(query: string): Test[] {
  const text = foldText(tidyText(query));
  const hasWord = (word: string): Test => {
    const bare = withoutApostrophes(word);
    return (lead) =>
      lead.words.includes(bare) ||
      lead.email.includes(word) ||
      Boolean(lead.sent?.email.includes(word));
  };
  const numbers = (text.match(NUMBER) ?? []).map((typed): Test => {
    const [inPhone, inText] = [phoneTest(typed), hasWord(typed.trim())];
    return (lead) => inPhone(lead) || inText(lead);
  });
  // Punctuation alone is the start of a number, and hides nothing yet.
  const words = text
    .replace(NUMBER, ' ')
    .split(/[\s,]+/)
    .filter((word) => /[^+()-]/.test(word));
  return [...numbers, ...words.map(hasWord)];
}
