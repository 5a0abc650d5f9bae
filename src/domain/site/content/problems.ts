import type { JsonObject } from '../../formats/json';
import { linesOf } from '../../formats/words';
import type { Message } from '../../language';
import { type AnyDocument, readDocument } from '../fields/document';
import { type Entry, entriesOf, itemsOf } from '../fields/entries';
import { fieldProblem } from '../fields/field-rules';
import { campaignForm, contactForm } from './contact-form';
import { events } from './events';
import { MODEL_PREFIX, models, MOST_MODELS_SHOWN } from './models';

export interface Problem {
  path: string;
  reason: Message;
}

/** The first segment of every address that is not an event's: pages, the API and built files. */
const RESERVED_SLUGS = new Set([
  ...'admin auth candidato estande segmentos privacidade termos'.split(' '),
  ...'rest storage health assets art samples icons screenshots share index preview shell 404'.split(
    ' ',
  ),
]);

const RESERVED: Message = {
  pt: 'Este endereço já é de outra parte do site.',
  en: 'Another part of the site already has this address.',
};
const TAKEN: Message = {
  pt: 'Outra página já usa este endereço.',
  en: 'Another page already has this address.',
};
const ENDS_EARLY: Message = {
  pt: 'O fechamento precisa ser depois da abertura.',
  en: 'Closing time must be after opening time.',
};
const BELOW_START: Message = {
  pt: 'O fim da faixa não pode ser menor que o início.',
  en: 'The end of the range cannot be below its start.',
};
const UNREACHABLE: Message = {
  pt: 'Mostre o e-mail ou o telefone: sem eles, não há como responder ao lead.',
  en: 'Show the e-mail or the phone: without them, a lead cannot be answered.',
};

const UNREACHABLE_AT_STAND: Message = {
  pt: 'No estande, deixe obrigatório o e-mail ou o telefone: sem eles, não há como responder ao lead.',
  en: 'On the stand, require the e-mail or the phone: without them, a lead cannot be answered.',
};

const NO_CHOICE: Message = {
  pt: 'Dê pelo menos duas opções, uma por linha, com até 120 caracteres cada.',
  en: 'Give at least two options, one a line, of up to 120 characters each.',
};
const MODELS_SHOWN: Message = {
  pt: `O site mostra de 1 a ${MOST_MODELS_SHOWN} modelos. Oculte ou mostre algum.`,
  en: `The site shows 1 to ${MOST_MODELS_SHOWN} models. Hide or show one.`,
};

/** Rules between the fields of one document. Ranges are pairs named `…Min` and `…Max`. */
function clash({ path, field, value }: Entry, earlier: Map<string, Entry>): Message | undefined {
  if (field.kind === 'slug') {
    const isAtRoot = field === events.fields.items.item.slug;
    if (isAtRoot && (RESERVED_SLUGS.has(String(value)) || `/${value}`.startsWith(MODEL_PREFIX)))
      return RESERVED;
    const twins = [...earlier.values()].filter((other) => other.field === field);
    return twins.some((other) => other.value === value) ? TAKEN : undefined;
  }
  if (path.endsWith('.options')) {
    const options = [...new Set(linesOf(String(value)))];
    const isChoice = earlier.get(path.replace(/options$/, 'type'))?.value === 'choice';
    return isChoice && (options.length < 2 || options.some(({ length }) => length > 120))
      ? NO_CHOICE
      : undefined;
  }
  if (path.endsWith('.closes')) {
    const opens = String(earlier.get(path.replace(/closes$/, 'opens'))?.value);
    return value !== '00:00' && String(value) <= opens ? ENDS_EARLY : undefined;
  }
  const start = path.endsWith('Max') && earlier.get(path.replace(/Max$/, 'Min'))?.value;
  return typeof start === 'number' && Number(value) < start ? BELOW_START : undefined;
}

/** Rules about a list as a whole. */
function listClash({ field, value }: Entry): Message | undefined {
  const items = itemsOf(value);
  if (field === models.fields.items) {
    const shown = items.filter(({ hidden }) => !hidden).length;
    return shown === 0 || shown > MOST_MODELS_SHOWN ? MODELS_SHOWN : undefined;
  }
  if (field !== contactForm.fields.fields && field !== campaignForm.fields.fields) return undefined;
  const ways = items.filter(({ name }) => name === 'email' || name === 'phone');
  if (!ways.some(({ enabled }) => enabled)) return UNREACHABLE;
  const atStand = field === contactForm.fields.fields;
  return atStand && !ways.some(({ stand }) => stand === 'required')
    ? UNREACHABLE_AT_STAND
    : undefined;
}

/** Every reason why these values cannot be saved, in reading order. */
export function documentProblems({ fields }: AnyDocument, values: JsonObject): Problem[] {
  const problems: Problem[] = [];
  const earlier = new Map<string, Entry>();
  for (const entry of entriesOf(fields, values)) {
    const reason =
      fieldProblem(entry.field, entry.value) ?? listClash(entry) ?? clash(entry, earlier);
    if (reason) problems.push({ path: entry.path, reason });
    earlier.set(entry.path, entry);
  }
  return problems;
}

/**
 * The problems that no single value is to blame for: a rule between fields, or a list's length.
 * A merge, a file or a version from History can have these although each of its values is sound.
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
