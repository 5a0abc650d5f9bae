import type { LeadSummary } from '@/domain/leads/summary';
import { isSpam, isTrashed, stageOf, temperatureOf, workText } from '@/domain/leads/work';
import { phoneDigits } from '@/domain/phone-digits';
import { foldText, tidyText, withoutApostrophes } from '@/domain/text';
import { CHOICE_FILTERS, type ChoiceFilter, type Filters, NONE, type View } from './inbox-search';

type Test = (lead: LeadSummary) => boolean;

/** Overdue actions are due too. A signed or lost lead has nothing left to do. */
export function isDue(lead: LeadSummary, today: string): boolean {
  const day = workText(lead, 'nextAction');
  return day !== '' && day <= today && !['contract', 'lost'].includes(stageOf(lead));
}

/** Suspected spam stays in the full list, since it may be a person, but out of the work queues. */
export function isInView(lead: LeadSummary, view: View | undefined, today: string): boolean {
  if (isTrashed(lead)) return view === 'trash';
  switch (view) {
    case undefined:
      return true;
    case 'uncontacted':
      return !isSpam(lead) && stageOf(lead) === 'new';
    case 'due':
      return !isSpam(lead) && isDue(lead, today);
    case 'agenda':
      return !isSpam(lead) && lead.booking !== undefined;
    case 'spam':
      return isSpam(lead);
    case 'trash':
      return false;
  }
}

export const FILTERED_VALUE: Record<ChoiceFilter, (lead: LeadSummary) => string> = {
  stage: stageOf,
  owner: (lead) => workText(lead, 'owner') || NONE,
  temperature: (lead) => temperatureOf(lead) ?? NONE,
  event: (lead) => lead.event || NONE,
  state: (lead) => lead.state || NONE,
  investment: (lead) => lead.investment || NONE,
};

/** Any part of a number, with or without its country code, trunk zero or carrier code. */
function phoneTest(typed: string): Test {
  const digits = typed.replace(/\D/g, '');
  const starts = [phoneDigits(typed), digits.replace(/^0+(?=[1-9])/, '55')].filter(Boolean);
  return ({ phone }) => phone.includes(digits) || starts.some((start) => phone.startsWith(start));
}

/** A run of digits and phone punctuation, spaces included, that stands apart from any word. */
const NUMBER = /(?<=^|\s)[+(]*\d[\d\s().\-\u2010-\u2015/]*(?=\s|$)/g;

function searchTests(query: string): Test[] {
  const text = foldText(tidyText(query));
  const hasWord = (word: string): Test => {
    const bare = withoutApostrophes(word);
    return (lead) => lead.words.includes(bare) || lead.email.includes(word);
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

/** The leads that pass every filter and hold every word and number of the query. */
export function selectLeads(
  leads: readonly LeadSummary[],
  filters: Filters,
  query: string,
): LeadSummary[] {
  const { from, to } = filters;
  const tests = [
    ...CHOICE_FILTERS.filter((name) => filters[name]).map(
      (name): Test =>
        (lead) =>
          FILTERED_VALUE[name](lead) === filters[name],
    ),
    ...searchTests(query),
  ];
  if (from) tests.push(({ day }) => day >= from);
  if (to) tests.push(({ day }) => day <= to);
  return leads.filter((lead) => tests.every((test) => test(lead)));
}

/** A number too short to call, or a placeholder such as 99999-9999, identifies nobody. */
function isPersonal(phone: string): boolean {
  return phone.length >= 8 && !/(\d)\1{7}$/.test(phone);
}

/** The other submissions, trashed or not, that give the same phone or e-mail. */
export function samePerson(leads: readonly LeadSummary[], lead: LeadSummary): LeadSummary[] {
  const phone = isPersonal(lead.phone) ? lead.phone : undefined;
  const email = lead.email.includes('@') ? lead.email : undefined;
  return leads.filter(
    (other) => other.id !== lead.id && (other.phone === phone || other.email === email),
  );
}
