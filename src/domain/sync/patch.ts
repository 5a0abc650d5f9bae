import { dequal } from 'dequal';
import { isJsonObject, type Json, type JsonObject } from '../formats/json';
import type { Patch } from './action';
import { CONFLICT, isItemList, merge, type Preference } from './merge';

type Place = Pick<Patch, 'key' | 'field'>;

function diffList(place: Place, before: JsonObject[], after: JsonObject[]): Patch[] {
  const byId = (items: JsonObject[]): Map<unknown, JsonObject> =>
    new Map(items.map((item) => [item.id, item]));
  const [was, is] = [byId(before), byId(after)];
  const orderOf = (items: JsonObject[]): Json[] =>
    items.filter(({ id }) => was.has(id) && is.has(id)).map(({ id }) => ({ id }));
  const itemPatch = ({ id }: JsonObject, at: number, list: JsonObject[]): Patch => ({
    ...place,
    item: id,
    after: list[at - 1]?.id ?? null,
    base: was.get(id),
    value: is.get(id),
  });
  const patches: Patch[] = [
    { ...place, order: true, base: orderOf(before), value: orderOf(after) },
    ...before.map(itemPatch).filter(({ value }) => !value),
    ...after.map(itemPatch),
  ];
  return patches.filter(({ base, value }) => !dequal(base, value));
}

/** The patches that give a document the fields of `after`. A list gets one for each item that differs. */
export function diff(key: string, before: JsonObject, after: JsonObject): Patch[] {
  return Object.entries(after).flatMap(([field, value = null]) => {
    const base = before[field] ?? null;
    if (dequal(base, value)) return [];
    return isItemList(base) && isItemList(value)
      ? diffList({ key, field }, base, value)
      : { key, field, base, value };
  });
}

/** The part of a field's value that a patch is about. */
function partOf({ item }: Patch, fieldValue: Json | undefined): Json | undefined {
  if (item === undefined) return fieldValue;
  return isItemList(fieldValue) ? fieldValue.find(({ id }) => id === item) : undefined;
}

/** A field's value with the patch merged into it. */
export function applyPatch(
  patch: Patch,
  current: Json | undefined,
  prefer?: Preference,
): Json | undefined | typeof CONFLICT {
  const merged = merge(patch.base, patch.value, partOf(patch, current), prefer);
  if (patch.item === undefined || merged === CONFLICT) return merged;
  const items = isItemList(current) ? current : [];
  const at = items.findIndex(({ id }) => id === patch.item);
  const kept = isJsonObject(merged) ? [merged] : [];
  if (at >= 0) return items.toSpliced(at, 1, ...kept);
  const neighbour = items.findIndex(({ id }) => id === patch.after);
  const lostNeighbour = neighbour < 0 && patch.after !== null;
  return items.toSpliced(lostNeighbour ? items.length : neighbour + 1, 0, ...kept);
}

/** The names that a patch changes inside its item. Adding or removing the item gives undefined. */
function changedInside({ base, value }: Patch): string[] | undefined {
  if (!isJsonObject(base) || !isJsonObject(value)) return undefined;
  return Object.keys({ ...base, ...value }).filter((name) => !dequal(base[name], value[name]));
}

export function isWholeField({ item, order }: Patch): boolean {
  return item === undefined && !order;
}

export function isSameField(a: Place, b: Place): boolean {
  return a.key === b.key && a.field === b.field;
}

/** Whether two patches touch the same thing. Those that do not can be applied in either order. */
export function overlap(a: Patch, b: Patch): boolean {
  if (!isSameField(a, b)) return false;
  if (isWholeField(a) || isWholeField(b)) return true;
  if (a.item !== b.item) return false;
  const [mine, theirs] = [changedInside(a), changedInside(b)];
  return !mine || !theirs || mine.some((name) => theirs.includes(name));
}
