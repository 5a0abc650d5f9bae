import { type AnyDocument, readDocument } from '../fields/document';
import { type Entry, entriesOf, itemsOf } from '../fields/entries';
import { fieldProblem } from '../fields/field-rules';
import type { JsonObject } from '../json';
import type { Localized } from '../language';
import { contactForm } from './contact-form';
import { models } from './models';

export interface Problem {
  path: string;
  reason: Localized;
}

/** The first segment of every address that is not an event's: pages, the API and built files. */
const RESERVED_SLUGS = new Set([
  ...models.defaults.items.map(({ path }) => path.slice(1)),
  ...'admin auth estande segmentos privacidade termos'.split(' '),
  ...'rest storage health assets art samples icons screenshots share index shell 404'.split(' '),
]);

const RESERVED: Localized = {
  pt: 'Este endereço já é de outra parte do site.',
  en: 'Another part of the site already has this address.',
};
const TAKEN: Localized = {
  pt: 'Outro evento já usa este endereço.',
  en: 'Another event already has this address.',
};
const ENDS_EARLY: Localized = {
  pt: 'O fechamento precisa ser depois da abertura.',
  en: 'Closing time must be after opening time.',
};
const BELOW_START: Localized = {
  pt: 'O fim da faixa não pode ser menor que o início.',
  en: 'The end of the range cannot be below its start.',
};
const UNREACHABLE: Localized = {
  pt: 'Mostre o e-mail ou o telefone: sem eles, não há como responder ao contato.',
  en: 'Show the e-mail or the phone: without them, a lead cannot be answered.',
};

const UNREACHABLE_AT_STAND: Localized = {
  pt: 'No estande, deixe obrigatório o e-mail ou o telefone: sem eles, não há como responder ao contato.',
  en: 'On the stand, require the e-mail or the phone: without them, a lead cannot be answered.',
};

/** Rules between the fields of one document. Ranges are pairs named `…Min` and `…Max`. */
function clash({ path, field, value }: Entry, earlier: Map<string, Entry>): Localized | undefined {
  if (field.kind === 'slug') {
    if (RESERVED_SLUGS.has(String(value))) return RESERVED;
    const twins = [...earlier.values()].filter((other) => other.field === field);
    return twins.some((other) => other.value === value) ? TAKEN : undefined;
  }
  if (path.endsWith('.closes')) {
    const opens = String(earlier.get(path.replace(/closes$/, 'opens'))?.value);
    return value !== '00:00' && String(value) <= opens ? ENDS_EARLY : undefined;
  }
  const start = path.endsWith('Max') && earlier.get(path.replace(/Max$/, 'Min'))?.value;
  return typeof start === 'number' && Number(value) < start ? BELOW_START : undefined;
}

function whyUnreachable(form: JsonObject): Localized | undefined {
  const ways = itemsOf(form.fields).filter(({ name }) => name === 'email' || name === 'phone');
  if (!ways.some(({ enabled }) => enabled)) return UNREACHABLE;
  return ways.some(({ stand }) => stand === 'required') ? undefined : UNREACHABLE_AT_STAND;
}

/** Every reason why these values cannot be saved, in reading order. */
export function documentProblems({ key, fields }: AnyDocument, values: JsonObject): Problem[] {
  const problems: Problem[] = [];
  const unreachable = key === contactForm.key && whyUnreachable(values);
  if (unreachable) problems.push({ path: 'fields', reason: unreachable });
  const earlier = new Map<string, Entry>();
  for (const entry of entriesOf(fields, values)) {
    const reason = fieldProblem(entry.field, entry.value) ?? clash(entry, earlier);
    if (reason) problems.push({ path: entry.path, reason });
    earlier.set(entry.path, entry);
  }
  return problems;
}

/**
 * The problems that no single value is to blame for: a rule between fields, or a list's length.
 * A merge, a file or an older version can have these although each of its values is sound.
 */
export function brokenRules(definition: AnyDocument, stored: JsonObject | undefined): Problem[] {
  const { fields } = definition;
  const values = readDocument(definition, stored);
  const blank = entriesOf(fields, values).filter(({ field, value }) => fieldProblem(field, value));
  const lengths = entriesOf(fields, stored ?? {}).flatMap(({ path, field, value }) => {
    const reason = Array.isArray(value) && fieldProblem(field, value);
    return reason ? { path, reason } : [];
  });
  const clashes = documentProblems(definition, values).filter(
    ({ path }) => !blank.some((entry) => entry.path === path),
  );
  return [...lengths, ...clashes];
}
