import { isJsonObject, type Json, type JsonObject } from '../../formats/json';
import type { Message } from '../../language';
import type { StoredDocuments } from '../../sync/snapshot';
import { DEFAULT_FONT } from '../fonts';
import { fieldProblem } from './field-rules';
import type { Field, Fields, ListField, Values } from './fields';

/** The first segment names the table, and the rest the row: see docs/architecture.md. */
export type DocumentKey =
  | `content/${string}/${string}`
  | `settings/${string}`
  | `styles/${string}`
  | `forms/${string}`;

export interface DocumentDefinition<F extends Fields = Fields> {
  readonly key: DocumentKey;
  readonly title: Message;
  readonly fields: F;
  readonly defaults: Values<F>;
}

/** A definition whose field names are not known, as the registry and the editor see it. */
export interface AnyDocument extends Omit<DocumentDefinition, 'defaults'> {
  readonly defaults: object;
}

export function defineDocument<F extends Fields>(
  definition: Omit<DocumentDefinition<F>, 'defaults'> & { defaults: NoInfer<Values<F>> },
): DocumentDefinition<F> {
  return definition;
}

/** The value of a field that nobody has filled in. */
export function blankValue(field: Field): Json {
  switch (field.kind) {
    case 'constant':
      return null;
    case 'toggle':
      return field.startsOn ?? false;
    case 'money':
    case 'integer':
      return field.min ?? 0;
    case 'font':
      return DEFAULT_FONT;
    case 'choice':
      return Object.keys(field.options)[0] ?? '';
    case 'list':
      return [];
    default:
      return '';
  }
}

function readList(field: ListField, stored: Json[], fallback: Json): Json[] {
  const items = stored.filter(isJsonObject);
  const defaults = Array.isArray(fallback) ? fallback.filter(isJsonObject) : [];
  const twin = (among: JsonObject[], item: JsonObject): JsonObject =>
    among.find(({ id }) => id === item.id) ?? {};
  if (field.fixed) {
    return defaults.map((item) => ({
      ...readFields(field.item, twin(items, item), item),
      id: item.id,
    }));
  }
  for (const [at, item] of field.keepsDefaults ? defaults.entries() : []) {
    if (!items.some(({ id }) => id === item.id)) items.splice(at, 0, item);
  }
  return items.map((item, index) => ({
    ...readFields(field.item, item, twin(defaults, item)),
    id: item.id ?? `item-${index}`,
  }));
}

/** A stored value if its field accepts it, otherwise the fallback. Never throws. */
function readField(field: Field, stored: Json | undefined, fallback?: Json): Json {
  const safe = fallback ?? blankValue(field);
  if (field.kind === 'constant') return fallback ?? stored ?? null;
  if (stored === undefined || fieldProblem(field, stored)) return safe;
  return field.kind === 'list' ? readList(field, stored as Json[], safe) : stored;
}

/** Names that this version does not know are kept, so that saving does not drop a newer one's data. */
function readFields(fields: Fields, stored: JsonObject, defaults: JsonObject): JsonObject {
  const values = { ...stored };
  for (const [name, field] of Object.entries(fields)) {
    values[name] = readField(field, stored[name], defaults[name]);
  }
  return values;
}

/**
 * Stored values laid over the defaults. Whatever wrote the row, only values that pass their field's
 * rule come out, so nothing unchecked reaches a link or a style sheet.
 */
export function readDocument<F extends Fields>(
  definition: DocumentDefinition<F>,
  stored: JsonObject | undefined,
): Values<F>;
export function readDocument(definition: AnyDocument, stored: JsonObject | undefined): JsonObject;
export function readDocument(definition: AnyDocument, stored: JsonObject | undefined): object {
  return stored
    ? readFields(definition.fields, stored, definition.defaults as JsonObject)
    : definition.defaults;
}

/** By what is stored, then by the defaults that it was laid over. */
const alreadyRead = new WeakMap<JsonObject, WeakMap<object, JsonObject>>();

/** Reads any document from among `stored`. It gives the same object until the document changes. */
export function readFrom<F extends Fields>(
  stored: StoredDocuments,
  definition: DocumentDefinition<F>,
): Values<F>;
export function readFrom(stored: StoredDocuments, definition: AnyDocument): JsonObject;
export function readFrom(stored: StoredDocuments, definition: AnyDocument): object {
  const held = stored[definition.key];
  if (!held) return definition.defaults;
  const read = alreadyRead.get(held) ?? new WeakMap<object, JsonObject>();
  const values = read.get(definition.defaults) ?? readDocument(definition, held);
  alreadyRead.set(held, read.set(definition.defaults, values));
  return values;
}
