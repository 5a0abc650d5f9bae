import type { JsonObject } from '../../formats/json';
import type { StoredDocuments } from '../../sync/snapshot';
import { type Addressed, withFormerSlugs } from '../addresses';
import { type AnyDocument, blankValue, readDocument } from '../fields/document';
import { editableFields, itemsOf } from '../fields/entries';
import type { Fields } from '../fields/fields';

/**
 * The fields that put a document back to `wanted`. Pages keep their former addresses, and a model or
 * a segment that it lacks is only hidden, because leads and campaigns name it.
 */
function restoredFields(
  { fields }: AnyDocument,
  current: JsonObject,
  wanted: JsonObject,
): JsonObject {
  const values = Object.fromEntries(Object.keys(fields).map((name) => [name, wanted[name]]));
  const list = fields.items;
  if (list?.kind !== 'list' || !('slug' in list.item)) return values;
  const [before, after] = [
    itemsOf(current.items) as Addressed[],
    itemsOf(wanted.items) as Addressed[],
  ];
  const spared = before.filter(
    ({ id }) => list.keepsDefaults && !after.some((item) => item.id === id),
  );
  return {
    ...values,
    items: [
      ...withFormerSlugs(before, after),
      ...spared.map((item) => ({ ...item, hidden: true })),
    ],
  };
}

/** `shown`, with these documents put back to `wanted`. Whatever that lacks takes its default. */
export function restoredSite(
  definitions: readonly AnyDocument[],
  shown: StoredDocuments,
  wanted: StoredDocuments,
): StoredDocuments {
  const restored = definitions.map((definition) => {
    const { key } = definition;
    const current = readDocument(definition, shown[key]);
    const fields = restoredFields(definition, current, readDocument(definition, wanted[key]));
    return [key, { ...current, ...fields }];
  });
  return { ...shown, ...Object.fromEntries(restored) };
}

/** `wanted`, but each field that only an admin may change stays as `current` has it. */
export function keepingAdminFields(
  fields: Fields,
  current: JsonObject,
  wanted: JsonObject,
): JsonObject {
  const values = { ...wanted };
  for (const [name, field] of editableFields(fields)) {
    if (!(name in wanted)) continue;
    if (field.adminOnly) values[name] = current[name] ?? blankValue(field);
    else if (field.kind === 'list') {
      const held = itemsOf(current[name]);
      values[name] = itemsOf(wanted[name]).map((item) =>
        keepingAdminFields(field.item, held.find(({ id }) => id === item.id) ?? {}, item),
      );
    }
  }
  return values;
}
