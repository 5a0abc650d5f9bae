import { dequal } from 'dequal';
import type { Json, JsonObject } from '../json';
import type { Language } from '../language';
import { formatMoney } from '../money';
import { formatDay, isDay } from '../time';
import { type Entry, entriesOf, entryLabel, itemsOf, itemTitle } from './entries';
import type { Fields } from './fields';

/** A field that two versions of a document disagree on, in words. An empty field gives ''. */
export interface Difference {
  path: string;
  label: string;
  before: string;
  after: string;
}

const SWITCH = { pt: ['Não', 'Sim'], en: ['No', 'Yes'] } as const;

export function entryText({ field, value }: Entry, language: Language): string {
  if (field.kind === 'list') {
    return itemsOf(value)
      .map((item, index) => `${index + 1}. ${itemTitle(field, item, index)[language]}`)
      .join('\n');
  }
  const text = String(value ?? '');
  if (field.kind === 'toggle') return SWITCH[language][value ? 1 : 0];
  if (field.kind === 'choice') return field.options[text]?.[language] ?? text;
  if (field.kind === 'money' && typeof value === 'number') return formatMoney(value);
  return field.kind === 'date' && isDay(text) ? formatDay(text, language) : text;
}

/** A list itself differs only in which items it has and in what order. */
function essence({ field, value }: Entry): Json {
  return field.kind === 'list' ? itemsOf(value).map(({ id = null }) => id) : value;
}

export function differences(
  fields: Fields,
  before: JsonObject,
  after: JsonObject,
  language: Language,
): Difference[] {
  const others = new Map(entriesOf(fields, after).map((entry) => [entry.path, entry]));
  return entriesOf(fields, before).flatMap((entry) => {
    const other = others.get(entry.path);
    if (!other || dequal(essence(entry), essence(other))) return [];
    return {
      path: entry.path,
      label: entryLabel(entry, language),
      before: entryText(entry, language),
      after: entryText(other, language),
    };
  });
}
