import { brazilianPhone, isPersonal, phoneDigits } from '../formats/phone-digits.ts';
import { STATES } from '../formats/states.ts';
import { isEmail, tidyEmail, tidyText } from '../formats/text.ts';
import { foldText } from '../formats/words.ts';

const NOTHING =
  /^(?:-+|—|n\/?[ad]|#n\/[ad]|null|none|nan|n[aã]o informado|undefined|0000-00-00(?: 00:00:00)?)$/i;

/** Twice what a row's notes may hold. Cutting a cell here loses nothing that could be kept, and bounds the work on it. */
const LONGEST_CELL = 20_000;

/** Letters and digits as a Japanese keyboard types them. */
const FULL_WIDTH = /[\uFF01-\uFF5E]+/g;

/** WhatsApp's automations give a phone in the form of an e-mail. */
const WHATSAPP_ID = /^(\d{10,15})@(?:s\.whatsapp\.net|c\.us)$/;

/** A cell without the marks that keep a spreadsheet from changing it: `'011` and `="011"`. */
export function cellText(cell = ''): string {
  const text = tidyText(cell.trim().slice(0, LONGEST_CELL))
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
    .replace(WHATSAPP_ID, '+$1')
    .replace(/^'(?=[=+\-@\d])|^="(.*)"$/, '$1');
  return NOTHING.test(text) ? '' : text;
}

const SCIENTIFIC = /^(\d)[.,](\d+)E\+?(\d\d)$/i;

/** Excel shows a long number as 5,5119E+12, and then saves only the digits that it shows. */
export function isRounded(text: string): boolean {
  const [, , decimals, exponent] = SCIENTIFIC.exec(text) ?? [];
  if (decimals) return decimals.length < Number(exponent);
  return /^\d{4,6}0{7}$/.test(text);
}

/** What stands between two numbers, or before an extension. Google Contacts writes `:::`. */
const BETWEEN_PHONES =
  /(?<=\d{4})(?:[^\d/;|\n]*(?:[/;|\n]|:::)|,(?!\d{3}\b)|[ -]+(?=[(+]|\d\d ?9?\d{4}-?\d{4}))/;
const NUMBER = /\+?\(?\+?\d(?:[\d\s().\p{Pd}/]*\d)?/u;
/** A CPF, a CNPJ or a date has as many digits as a phone, but is grouped in its own way. */
const OTHER_NUMBER =
  /^\d{3}\.?\d{3}\.?\d{3}[-/]\d\d$|\.\d{3}\.\d{3}|^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b(?![-.]\d)/;
/** Meta writes `p:+55…`. */
const PHONE_LABEL =
  /(?:^\W*p?|\b(?:tel|fone|cel|whats|wpp|zap|wa\.me|fixo|phone|mobile|contato)[a-z]*)\W*$/i;

/** Bare digits could be any number, but only a phone is written as `(11) 98765-4321` or `+55 11…`. */
export function isWrittenAsPhone(text: string): boolean {
  return /\+\d|\(0?\d\d\)|\b\d\d[ -]9? ?\d{4}[ -]?\d{4}\b|^55\d{10,11}$/.test(text);
}

function onePhone(text: string): string | undefined {
  const { 0: number = '', index } = NUMBER.exec(text) ?? {};
  // In "pedido 2741235608" the word says what the number is.
  const isPhone = PHONE_LABEL.test(text.slice(0, index)) || isWrittenAsPhone(number);
  if (!isPhone || OTHER_NUMBER.test(number) || text.includes('@')) return undefined;
  const international = number.replace(/^\(\+/, '+');
  const digits = phoneDigits(international);
  const abroad = /^\+(?!55)/.test(international) && digits.length <= 15;
  return (abroad || brazilianPhone(digits)) && isPersonal(digits) ? digits : undefined;
}

/** The digits of a number that can be called, with its country code. Of several, the first. */
export function readPhone(text: string): string | undefined {
  if (isRounded(text)) return undefined;
  return (
    text
      .slice(0, 200)
      .replace(SCIENTIFIC, '$1$2')
      // A number that went through a float ends in `.0`, and a spreadsheet may group its thousands.
      .replace(/^(\d{10,})[.,]00?$/, '$1')
      .replace(/^[1-9]\d?(?:([.,])\d{3})(?:\1\d{3}){2,3}$/, (grouped) => grouped.replace(/\D/g, ''))
      .replace(/\b0 ?xx ?/i, '0')
      .replace(/(?<=\d{4}) (?:ou|e|or) /gi, ';')
      .split(BETWEEN_PHONES)
      .map(onePhone)
      .find(Boolean)
  );
}

/**
 * Meta's id for a lead. Its export writes `l:` before the digits, so that Excel leaves them alone.
 * Without that, Excel keeps fifteen and writes zeros for the rest, so such an id cannot be trusted.
 */
export function readMetaId(text: string): string | undefined {
  return /^(?:l:|(?!\d{15}0+$|\d+0{6}$))(\d{14,20})$/.exec(text)?.[1];
}

/** Of several, the first. */
export function readEmail(text: string): string | undefined {
  const email = /[^\s<>,;:/]+@[^\s<>,;/]+/.exec(tidyEmail(text.slice(0, 600)))?.[0].toLowerCase();
  return email && email.length <= 254 && isEmail(email) ? email : undefined;
}

const STATE_CODES = new Map(
  Object.entries(STATES).flatMap(([code, name]) => [
    [foldText(code), code],
    [foldText(name), code],
  ]),
);

/** Takes `SP`, `São Paulo`, `São Paulo (SP)` and `BR-SP`. */
export function readState(text: string): string | undefined {
  return foldText(text.slice(0, 100))
    .replace(/^(?:state of|estado d[eoa]) /, '')
    .split(/\s*[-/(),]\s*/)
    .map((part) => STATE_CODES.get(part))
    .findLast(Boolean);
}

export function isYes(text: string): boolean {
  return /^(?:s|sim(?:,? (?:eu )?(?:aceito|autorizo|concordo|quero|desejo)\b.*)?|y|yes|true|verdadeiro|1|x|aceito|aceitou|opt-?in)[.!]?$/i.test(
    text,
  );
}
