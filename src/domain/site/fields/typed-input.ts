import { colord } from 'colord';
import { parseAmount } from '../../formats/amount';
import { formatCnpj } from '../../formats/cnpj';
import { tidyEmail, tidyText } from '../../formats/text';
import { foldText } from '../../formats/words';
import type { NumberField, TextField } from './fields';

const BARE_HOST = /^(?:\/\/)?([\p{L}\d-]+(?:\.[\p{L}\d-]+)+(?::\d+)?(?:[/?#].*)?)$/u;
const FILE_NAME = /^[^/]+\.(?:png|jpe?g|webp|gif|svg|pdf|html?)$/i;
/** What the site itself prints around a count: `+500`, `95%`, `6 meses`. */
const AROUND_A_COUNT = /^\+\s*|\s*(?:%|meses|mês)$/gi;

export function asLink(text: string): string {
  const address = FILE_NAME.test(text) ? text : text.replace(BARE_HOST, 'https://$1');
  // A file name with spaces is common, and an address bar shows it unescaped.
  return address.replace(/^(https?:\/\/[^/\s]+\/)(.*)$/i, (_all, origin: string, rest: string) =>
    origin.concat(rest.replaceAll(' ', '%20')),
  );
}

function asColor(text: string): string {
  const color = colord(text.replace(/^(?=[\da-f]{3}$|[\da-f]{6}$)/i, '#'));
  return color.isValid() && color.alpha() === 1 ? color.toHex() : text;
}

export function asSlug(text: string): string {
  const words = foldText(text).match(/[a-z\d]+/g);
  return words?.join('-') ?? text;
}

/**
 * The value that a person means by what they typed. Text that means none comes back as it is, so
 * that it stays on screen and `fieldProblem` says why it is refused.
 */
export function readTyped({ kind }: TextField | NumberField, typed: string): string | number {
  const text = tidyText(typed);
  switch (kind) {
    case 'money':
      return parseAmount(text) ?? text;
    case 'integer':
      return parseAmount(text.replace(AROUND_A_COUNT, '')) ?? text;
    case 'link':
    case 'image':
      return asLink(text);
    case 'color':
      return asColor(text);
    case 'slug':
      return asSlug(text);
    case 'cnpj':
      return formatCnpj(text);
    case 'googleTag':
    case 'metaPixel':
      return text.replace(/\s/g, '').toUpperCase();
    case 'email':
      return tidyEmail(text).replace(/^mailto:/i, '');
    default:
      return text;
  }
}
