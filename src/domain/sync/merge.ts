import { dequal } from 'dequal';
import { isJsonObject, type Json, type JsonObject } from '../formats/json';

export const CONFLICT = Symbol('conflict');

type Value = Json | undefined;
type Merged = Value | typeof CONFLICT;

/** Which side wins where both changed the same thing. Without one, that is a conflict. */
export type Preference = 'mine' | 'theirs';

export function isItemList(value: Value): value is JsonObject[] {
  return Array.isArray(value) && value.every((item) => isJsonObject(item) && item.id !== undefined);
}

function mergeObjects(
  base: JsonObject,
  mine: JsonObject,
  theirs: JsonObject,
  prefer?: Preference,
): Merged {
  const merged: JsonObject = {};
  for (const name of new Set([...Object.keys(mine), ...Object.keys(theirs)])) {
    const value = merge(base[name], mine[name], theirs[name], prefer);
    if (value === CONFLICT) return CONFLICT;
    if (value !== undefined) merged[name] = value;
  }
  return merged;
}

/** The order of whichever side reordered, with the other's additions after their neighbours. */
function mergeOrder(
  base: string[],
  mine: string[],
  theirs: string[],
  prefer?: Preference,
): string[] | typeof CONFLICT {
  const shared = (ids: string[]): string[] =>
    ids.filter((id) => base.includes(id) && mine.includes(id) && theirs.includes(id));
  const moved = (ids: string[]): boolean => !dequal(shared(ids), shared(base));
  const clash = moved(mine) && moved(theirs) && !dequal(shared(mine), shared(theirs));
  if (clash && !prefer) return CONFLICT;
  const mineLeads = clash ? prefer === 'mine' : moved(mine);
  const [order, other] = mineLeads ? [[...mine], theirs] : [[...theirs], mine];
  other.forEach((id, index) => {
    if (!order.includes(id)) order.splice(order.indexOf(other[index - 1] ?? '') + 1, 0, id);
  });
  return order;
}

function mergeLists(
  base: JsonObject[],
  mine: JsonObject[],
  theirs: JsonObject[],
  prefer?: Preference,
): Merged {
  const ids = (list: JsonObject[]): string[] => list.map(({ id }) => JSON.stringify(id));
  const byId = (list: JsonObject[]): JsonObject =>
    Object.fromEntries(list.map((item) => [JSON.stringify(item.id), item]));
  const items = mergeObjects(byId(base), byId(mine), byId(theirs), prefer);
  const order = mergeOrder(ids(base), ids(mine), ids(theirs), prefer);
  if (!isJsonObject(items) || order === CONFLICT) return CONFLICT;
  return order.map((id) => items[id]).filter(isJsonObject);
}

/**
 * A three-way merge. It lets two admins change different parts of one item, or different
 * items of one list, without a conflict.
 */
export function merge(base: Value, mine: Value, theirs: Value, prefer?: Preference): Merged {
  if (dequal(mine, theirs) || dequal(base, theirs)) return mine;
  if (dequal(base, mine)) return theirs;
  if (isItemList(base) && isItemList(mine) && isItemList(theirs)) {
    return mergeLists(base, mine, theirs, prefer);
  }
  if (isJsonObject(base) && isJsonObject(mine) && isJsonObject(theirs)) {
    return mergeObjects(base, mine, theirs, prefer);
  }
  if (!prefer) return CONFLICT;
  return prefer === 'mine' ? mine : theirs;
}
