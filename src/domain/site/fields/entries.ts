import { isJsonObject, type Json, type JsonObject } from '../../formats/json';
import { formatDay, isDay } from '../../formats/time';
import type { Language, Message } from '../../language';
import type { ConstantField, Field, Fields, ListField } from './fields';

export type EditableField = Exclude<Field, ConstantField>;

/** One editable field of a document, at any depth, with its value. */
export interface Entry {
  /** Field names and item ids joined by dots, so that it survives a reordering. */
  path: string;
  field: EditableField;
  value: Json;
  /** The titles of the list items that hold it, outermost first. */
  within: Message[];
}

export function editableFields(fields: Fields): [name: string, field: EditableField][] {
  return Object.entries(fields).filter(
    (entry): entry is [string, EditableField] => entry[1].kind !== 'constant',
  );
}

export function itemsOf(value: Json | undefined): JsonObject[] {
  return Array.isArray(value) ? value.filter(isJsonObject) : [];
}

/** People know an item by its first text or date, such as a question or a name. */
export function itemTitle(list: ListField, item: JsonObject, index: number): Message {
  const text = editableFields(list.item)
    .filter(([, { kind }]) => kind === 'text' || kind === 'longText' || kind === 'date')
    .map(([name]) => String(item[name] ?? '').trim())
    .find(Boolean);
  if (text && isDay(text)) return { pt: formatDay(text, 'pt'), en: formatDay(text, 'en') };
  const title = text?.replace(/^(.{70}).+$/su, '$1…') ?? `Item ${index + 1}`;
  return list.titleOf?.(item) ?? { pt: title, en: title };
}

/** Every editable field in reading order. A list comes before the fields of its items. */
export function entriesOf(fields: Fields, values: JsonObject): Entry[] {
  return editableFields(fields).flatMap(([name, field]): Entry[] => {
    const own = { path: name, field, value: values[name] ?? null, within: [] };
    if (field.kind !== 'list') return [own];
    const inner = itemsOf(own.value).flatMap((item, index) =>
      entriesOf(field.item, item).map((entry) => ({
        ...entry,
        path: `${name}.${item.id}.${entry.path}`,
        within: [itemTitle(field, item, index), ...entry.within],
      })),
    );
    return [own, ...inner];
  });
}

export function entryLabel({ within, field }: Entry, language: Language): string {
  return [...within, field.label].map((part) => part[language]).join(' › ');
}
