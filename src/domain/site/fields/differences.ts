import { dequal } from 'dequal';
import type { JsonObject } from '../../formats/json';
import { formatMoney } from '../../formats/money';
import { formatDay, isDay } from '../../formats/time';
import type { Language } from '../../language';
import { type Entry, entriesOf, entryLabel, itemsOf, itemTitle } from './entries';
import type { Fields, ListField } from './fields';

/** A field that two versions of a document disagree on, in words. An empty field gives ''. */
export interface Difference {
  path: string;
  label: string;
  kind: Entry['field']['kind'];
  before: string;
  after: string;
}

const YES = { pt: 'Sim', en: 'Yes' };
const NO = { pt: 'Não', en: 'No' };

export function entryText({ field, value }: Entry, language: Language): string {
  if (field.kind === 'list') {
    return itemsOf(value)
      .map((item, index) => `${index + 1}. ${itemTitle(field, item, index)[language]}`)
      .join('\n');
  }
  const text = String(value ?? '');
  if (field.kind === 'toggle') return (value ? YES : NO)[language];
  if (field.kind === 'choice') return field.options[text]?.[language] ?? text;
  if (field.kind === 'money' && typeof value === 'number') return formatMoney(value);
  return field.kind === 'date' && isDay(text) ? formatDay(text, language) : text;
}

/** An item that only one version has, with all that it says. */
function itemText(list: ListField, item: JsonObject | undefined, language: Language): string {
  const title = item && list.titleOf?.(item)?.[language];
  const lines = entriesOf(list.item, item ?? {})
    .filter(({ field, value }) => value && field.kind !== 'list' && field.kind !== 'image')
    .map((entry) => `${entryLabel(entry, language)}: ${entryText(entry, language)}`);
  return [...(title ? [title] : []), ...lines].join('\n');
}

/** A list itself differs in the order of its items, and in those that only one version has. */
function listDifferences(
  list: ListField,
  entry: Entry,
  other: Entry,
  language: Language,
): Difference[] {
  const [before, after] = [itemsOf(entry.value), itemsOf(other.value)];
  const find = (items: JsonObject[], { id }: JsonObject): JsonObject | undefined =>
    items.find((item) => item.id === id);
  const shared = (items: JsonObject[]): JsonObject[] =>
    items.filter((item) => find(before, item) && find(after, item));
  const order = (items: JsonObject[]): unknown[] => shared(items).map(({ id }) => id);
  const label = entryLabel(entry, language);
  const lone = [before, after].flatMap((items) =>
    items.flatMap((item, index): Difference[] => {
      const [was, is] = [find(before, item), find(after, item)];
      if (was && is) return [];
      return [
        {
          path: `${entry.path}.${item.id}`,
          label: `${label} › ${itemTitle(list, item, index)[language]}`,
          kind: 'list',
          before: itemText(list, was, language),
          after: itemText(list, is, language),
        },
      ];
    }),
  );
  return dequal(order(before), order(after)) ? lone : [difference(entry, other, language), ...lone];
}

function difference(entry: Entry, other: Entry, language: Language): Difference {
  return {
    path: entry.path,
    label: entryLabel(entry, language),
    kind: entry.field.kind,
    before: entryText(entry, language),
    after: entryText(other, language),
  };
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
    if (!other || dequal(entry.value, other.value)) return [];
    if (entry.field.kind === 'list') return listDifferences(entry.field, entry, other, language);
    return difference(entry, other, language);
  });
}
