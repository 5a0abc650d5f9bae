import type { LeadData } from '../capture/lead';
import { brazilianPhone } from '../formats/phone-digits';
import type { Contact } from '../people/matching';
import { cellText, isRounded, isYes, readEmail, readPhone, readState } from './cells';
import type { Layout, Target } from './columns';
import { readDate } from './dates';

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
}

/** One person, as a row gives them. */
export interface Row extends Contact {
  data: LeadData;
  at?: number;
  consent: boolean;
  notes: string;
}

export interface RowRules extends Layout {
  monthFirst: boolean;
  /** Unmatched columns are kept as notes. */
  keepRest: boolean;
  now: number;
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
  const at = date ? readDate(date, rules.monthFirst) : undefined;
  if (date && at === undefined) return { cause: 'badDate', value: date };
  if (at && at > rules.now + SLACK_MS) return { cause: 'futureDate', value: date };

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
  const data = Object.fromEntries(
    Object.entries(answers).filter(([, answer]) => answer),
  ) as LeadData;
  return { name, phone, email, data, at, consent: isYes(one('consent')), notes };
}
