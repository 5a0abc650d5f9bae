import { brazilianPhone } from '../formats/phone-digits.ts';
import {
  cellText,
  isRounded,
  isYes,
  readEmail,
  readMetaId,
  readPhone,
  readState,
} from './cells.ts';
import type { Layout } from './columns.ts';
import { type DateRules, readDate } from './dates.ts';
import {
  type DealTarget,
  isDealTarget,
  isOriginTarget,
  ORIGIN_TARGETS,
  type OriginTarget,
  type Target,
} from './targets.ts';

const MAX_ANSWER = 120;
const MAX_ORIGIN = 500;
const MAX_NOTES = 10_000;
/** A device's clock, or a sheet's time zone, may be this far off. */
const SLACK_MS = 86_400_000;

/** What becomes of accents in Excel's "CSV (Macintosh)" and "CSV (MS-DOS)", or in a file saved twice. */
const GARBLED =
  /[\uFFFD\u0080-\u009F‹›‡†‚ˆ‰ƒ]|\p{Ll}[ÆŽ]|\p{L}[¢£¡™œ]\p{L}|\p{Ll}—\p{Ll}|[ÃÂ][¡-¿]/u;
/** Only in these is a stray symbol sure to be a lost letter. A note or a campaign may hold any. */
const SPELLED: readonly Target[] = [
  'name',
  'middleName',
  'lastName',
  'email',
  'city',
  'state',
  'occupation',
  'stage',
  'owner',
];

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

type OriginKey = (typeof ORIGIN_TARGETS)[OriginTarget];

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

/** A list may have a column for the whole name beside those for its parts. */
function wholeName(name: string, ...parts: string[]): string {
  const lacked = parts.filter((part) => !` ${name} `.includes(` ${part} `));
  return [name, ...lacked].filter(Boolean).join(' ');
}

function readOrigin(text: string, target: OriginTarget): string | undefined {
  if (target === 'metaId') return readMetaId(text);
  return text.length > MAX_ORIGIN ? undefined : text;
}

/** Whether a cell says more than its target could take, beside the row's chosen phone and e-mail. */
function isLeftOver(
  text: string,
  target: Target,
  phoneText: string | undefined,
  email: string,
): boolean {
  if (target === 'phone')
    return (
      text !== phoneText || /\p{L}{3}|\dr|\d r/iu.test(text) || text.replace(/\D/g, '').length > 16
    );
  if (target === 'email') return text.toLowerCase() !== email;
  if (target === 'state') return !readState(text);
  return isOriginTarget(target) && !readOrigin(text, target);
}

/** A phone, an e-mail, a state or an id that cannot be used is kept in the notes, as long as the person can be reached. */
export function readRow(row: readonly string[], rules: RowRules): Row | RowProblem {
  const { targets, titles } = rules;
  const cells = row.map(cellText);
  const all = (target: Target): string[] =>
    cells.filter((text, at) => text && targets[at] === target);
  const lines = new Map<Target, string>();
  for (const [at, target] of targets.entries())
    if (target && cells[at]) lines.set(target, cells[at].replace(/\s+/g, ' '));
  const one = (target: Target): string => lines.get(target) ?? '';
  const problem = (cause: RowProblem['cause'], column: number): RowProblem => ({
    cause,
    value: cells[column] ?? '',
    column,
  });
  const columnOf = (target: Target, fits: (text: string) => unknown = Boolean): number =>
    cells.findIndex((text, at) => targets[at] === target && fits(text));

  const extra = cells.findIndex((text, at) => text && titles.length > 0 && at >= titles.length);
  if (extra >= 0) return problem('extraCells', extra);
  const garbled = targets.findIndex(
    (target, at) =>
      target &&
      target !== 'ignored' &&
      (SPELLED.includes(target) ? GARBLED : /\uFFFD/).test(row[at] ?? ''),
  );
  if (garbled >= 0) return problem('lostLetters', garbled);

  const [phones, emails] = [all('phone'), all('email')];
  const [phoneText, phone = ''] = phoneAmong(phones, one('areaCode'));
  const email = emails.map(readEmail).find(Boolean) ?? '';
  if (!phone && phones.some(isRounded)) return problem('rounded', columnOf('phone', isRounded));
  if (!phone && !email) {
    if (phones[0]) return problem('badPhone', columnOf('phone'));
    return emails[0] ? problem('badEmail', columnOf('email')) : { cause: 'noContact', value: '' };
  }

  const at = one('date') ? readDate(one('date'), rules) : undefined;
  if (one('date') && at === undefined) return problem('badDate', columnOf('date'));
  if (at && at > rules.now + SLACK_MS) return problem('futureDate', columnOf('date'));

  const name = wholeName(one('name'), one('middleName'), one('lastName'));
  const [, town, code = ''] = /^(.{1,120}?) ?[-/,] ?([A-Z]{2})$/.exec(one('city')) ?? [];
  const city = town && readState(code) ? town : one('city');
  const state = readState(one('state')) ?? readState(code);
  const written = { name, city, occupation: one('occupation') };
  const [long, value = ''] =
    Object.entries(written).find(([, text]) => text.length > MAX_ANSWER) ?? [];
  if (long) return { cause: 'tooLong', value, column: targets.indexOf(long as Target) };

  const notes = cells
    .flatMap((text, column) => {
      const target = targets[column];
      if (!text || target === 'note') return text || [];
      const isKept = target ? isLeftOver(text, target, phoneText, email) : rules.keepRest;
      return isKept ? [titles[column], text].filter(Boolean).join(': ') : [];
    })
    .join('\n');
  if (notes.length > MAX_NOTES) return { cause: 'longNotes', value: '' };

  const answers = {
    ...written,
    email,
    phone: phone && (brazilianPhone(phone) ?? `+${phone}`),
    phone_e164: phone && `+${phone}`,
    state: state ?? '',
  };
  const data = Object.fromEntries(Object.entries(answers).filter(([, answer]) => answer));
  const context: Row['context'] = { marketing_opt_in: isYes(one('consent')) };
  const deal: Row['deal'] = {};
  for (const [target, text] of lines) {
    if (isDealTarget(target)) deal[target] = text;
    if (!isOriginTarget(target)) continue;
    const origin = readOrigin(text, target);
    if (origin) context[ORIGIN_TARGETS[target]] = origin;
  }
  return { name, phone, email, data, at, context, deal, notes };
}
