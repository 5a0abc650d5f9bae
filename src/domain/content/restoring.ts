import { type Addressed, withFormerSlugs } from '../addresses';
import type { AnyDocument } from '../fields/document';
import { itemsOf } from '../fields/entries';
import type { JsonObject } from '../json';

/**
 * The fields that put a document back to `wanted`. Pages keep their former addresses, and a model or
 * a segment that it lacks is only hidden, because leads and campaigns name it.
 */
export function restoredFields(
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
