import { brazilianPhone, isPersonal, phoneDigits } from '../formats/phone-digits.ts';
import { STATES } from '../formats/states.ts';
import { isEmail, tidyEmail, tidyText } from '../formats/text.ts';
import { foldText } from '../formats/words.ts';

const NOTHING = /^(?:-+|—|n\/?[ad]|#n\/[ad]|null|none|nan|n[aã]o informado)$/i;

/** A cell without the marks that keep a spreadsheet from changing it: `'011` and `="011"`. */
export function cellText(cell = ''): string {
  const text = tidyText(cell).replace(/^'(?=[=+\-@\d])|^="(.*)"$/, '$1');
  return NOTHING.test(text) ? '' : text;
}

const SCIENTIFIC = /^(\d)[.,](\d+)E\+?(\d\d)$/i;

/** Excel shows a long number as 5,5119E+12, and then saves only the digits that it shows. */
export function isRounded(text: string): boolean {
  const [, , decimals, exponent] = SCIENTIFIC.exec(text) ?? [];
  if (decimals) return decimals.length < Number(exponent);
  return /^\d{4,6}0{7}$/.test(text);
}

/** The digits of a number that can be called, with its country code. Of several, the first. */
export function readPhone(text: string): string | undefined {
  const [typed = ''] = text
    .replace(SCIENTIFIC, '$1$2')
    // Meta writes `p:+55…`, and a number that went through a float ends in `.0`.
    .replace(/^p:|(?<=^\d{10,})[.,]00?$/g, '')
    .split(/(?<=\d{4})\s*(?:[/;|\n]|, |ou |r(?:amal)?\.? ?\d)/i);
  const digits = phoneDigits(typed);
  const abroad = /^\+(?!55)[\d\s().-]{8,20}$/.test(typed);
  const whole = abroad || (brazilianPhone(digits) && !/[@:]/.test(typed));
  return whole && isPersonal(digits) && !isRounded(text) ? digits : undefined;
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
  return foldText(text)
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
