import { brazilianPhone } from '../formats/phone-digits.ts';
import { cellText, isRounded, isYes, readEmail, readPhone, readState } from './cells.ts';
import type { Layout } from './columns.ts';
import { type DateRules, readDate } from './dates.ts';
import { DEAL_TARGETS, type DealTarget, ORIGIN_TARGETS, type Target } from './targets.ts';

const MAX_ANSWER = 120;
const MAX_NOTES = 10_000;
/** A device's clock, or a sheet's time zone, may be this far off. */
const SLACK_MS = 86_400_000;

/** What becomes of accents in Excel's "CSV (Macintosh)" and "CSV (MS-DOS)", or in a file saved twice. */
const GARBLED = /[\uFFFD\u0080-\u009F‹›‡†‚ˆ‰ƒ]|\p{Ll}[ÆŽ]|\p{L}[¢£¡™]\p{L}/u;

export interface RowProblem {
  cause:
    | 'noContact'
    | 'badPhone'
    | 'badEmail'
    | 'rounded'
    | 'badDate'
    | 'futureDate'
    | 'tooLong'
    | 'longNotes'
    | 'extraCells'
    | 'lostLetters';
  value: string;
  /** The place of the cell at fault, if one is. */
  column?: number;
}

type OriginKey = (typeof ORIGIN_TARGETS)[keyof typeof ORIGIN_TARGETS];

/** One person, as a row gives them. */
export interface Row {
  name: string;
  /** As `phoneDigits` gives it. */
  phone: string;
  email: string;
  data: Record<string, string>;
  at?: number;
  /** The part of a lead's context that a row can give. */
  context: { marketing_opt_in: boolean } & Partial<Record<OriginKey, string>>;
  /** The filled cells about the deal, as written. */
  deal: Partial<Record<DealTarget, string>>;
  notes: string;
}

export interface RowRules extends Layout, DateRules {
  /** Unmatched columns are kept as notes. */
  keepRest: boolean;
}

export function cellUnder(target: Target, cells: readonly string[], { targets }: Layout): string {
  return cellText(cells[targets.indexOf(target)]);
}

/** A mobile comes first, since it has WhatsApp. */
function phoneAmong(typed: string[], areaCode: string): [text?: string, digits?: string] {
  const found = typed.flatMap((text): [string, string][] => {
    const digits = readPhone(text) ?? (areaCode && readPhone(`${areaCode} ${text}`));
    return digits ? [[text, digits]] : [];
  });
  return found.find(([, digits]) => digits.length === 13) ?? found[0] ?? [];
}

/** A phone, an e-mail or a state that cannot be used is kept in the notes, as long as the person can be reached. */
export function readRow(row: readonly string[], rules: RowRules): Row | RowProblem {
  const { targets, titles } = rules;
  const cells = row.map(cellText);
  const all = (target: Target): string[] =>
    cells.filter((text, at) => text && targets[at] === target);
  const one = (target: Target): string =>
    (cells[targets.indexOf(target)] ?? '').replace(/\s+/g, ' ');

  const extra = titles.length > 0 && cells.slice(titles.length).find(Boolean);
  if (extra) return { cause: 'extraCells', value: extra };
  const garbled = row.find(
    (text, at) => targets[at] && (targets[at] === 'note' ? /\uFFFD/ : GARBLED).test(text),
  );
  if (garbled) return { cause: 'lostLetters', value: garbled };

  const [phones, emails] = [all('phone'), all('email')];
  const [phoneText, phone = ''] = phoneAmong(phones, one('areaCode'));
  const email = emails.map(readEmail).find(Boolean) ?? '';
  const rounded = !phone && phones.find(isRounded);
  if (rounded) return { cause: 'rounded', value: rounded };
  if (!phone && !email) {
    const cause = phones[0] ? 'badPhone' : emails[0] ? 'badEmail' : 'noContact';
    return { cause, value: phones[0] ?? emails[0] ?? '' };
  }

  const date = one('date');
  const at = date ? readDate(date, rules) : undefined;
  if (date && at === undefined)
    return { cause: 'badDate', value: date, column: targets.indexOf('date') };
  if (at && at > rules.now + SLACK_MS)
    return { cause: 'futureDate', value: date, column: targets.indexOf('date') };

  const name = one('name').endsWith(` ${one('lastName')}`)
    ? one('name')
    : `${one('name')} ${one('lastName')}`.trim();
  const [, town, code = ''] = /^(.{1,120}?) ?[-/,] ?([A-Z]{2})$/.exec(one('city')) ?? [];
  const city = town && readState(code) ? town : one('city');
  const state = readState(one('state')) ?? readState(code);
  const long = [name, city, one('occupation')].find(({ length }) => length > MAX_ANSWER);
  if (long) return { cause: 'tooLong', value: long };

  const isLeftOver = (text: string, target: Target | undefined): boolean => {
    if (target === 'phone') return text !== phoneText || text.replace(/\D/g, '').length > 16;
    if (target === 'email') return text.toLowerCase() !== email;
    return target ? target === 'state' && !readState(text) : rules.keepRest;
  };
  const notes = cells
    .flatMap((text, column) => {
      if (targets[column] === 'note') return text || [];
      return text && isLeftOver(text, targets[column])
        ? [titles[column], text].filter(Boolean).join(': ')
        : [];
    })
    .join('\n');
  if (notes.length > MAX_NOTES) return { cause: 'longNotes', value: '' };

  const answers = {
    name,
    email,
    phone: phone && (brazilianPhone(phone) ?? `+${phone}`),
    phone_e164: phone && `+${phone}`,
    city,
    state,
    occupation: one('occupation'),
  };
  const filled = (entries: [string, string | undefined][]): Record<string, string> =>
    Object.fromEntries(entries.filter((entry): entry is [string, string] => Boolean(entry[1])));
  const origin = Object.entries(ORIGIN_TARGETS).map(([target, key]): [string, string] => [
    key,
    one(target as Target),
  ]);
  return {
    name,
    phone,
    email,
    data: filled(Object.entries(answers)),
    at,
    context: { ...filled(origin), marketing_opt_in: isYes(one('consent')) },
    deal: filled(DEAL_TARGETS.map((target) => [target, one(target)])),
    notes,
  };
}
