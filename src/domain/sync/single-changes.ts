import { dequal } from 'dequal';
import { isJsonObject, type Json, type JsonObject } from '../formats/json';
import type { Patch } from './action';
import { isItemList, merge } from './merge';
import { applyPatch, diff } from './patch';

type Value = Json | undefined;

/** An item's address and the list of those that it had are one change. */
const ADDRESS = ['slug', 'formerSlugs'];

function withFields(item: JsonObject, fields: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries({ ...item, ...fields }).filter(([, value]) => value !== undefined),
  );
}

/** For each thing that differs in `value`, `base` with only that changed. */
function steps(base: Value, value: Value): Value[] {
  if (dequal(base, value)) return [];
  if (isItemList(base) && isItemList(value)) {
    return diff('', { items: base }, { items: value })
      .flatMap(singleChanges)
      .map((change) => applyPatch(change, base, 'mine') as Value);
  }
  if (!isJsonObject(base) || !isJsonObject(value)) return [value];
  const moved = withFields(base, Object.fromEntries(ADDRESS.map((name) => [name, value[name]])));
  const others = Object.keys({ ...base, ...value })
    .filter((name) => !ADDRESS.includes(name))
    .flatMap((name) =>
      steps(base[name], value[name]).map((step) => withFields(base, { [name]: step })),
    );
  return dequal(base, moved) ? others : [moved, ...others];
}

/** A patch for each field that this one changes inside its item, at any depth. Any other patch is single already. */
export function singleChanges(patch: Patch): Patch[] {
  if (patch.item === undefined) return [patch];
  return steps(patch.base, patch.value).map((value) => ({ ...patch, value }));
}

/** A patch's value with some of its single changes put back to what its author saw. */
export function valueWithout({ base, value }: Patch, changes: readonly Patch[]): Value {
  return changes.reduce((left, change) => merge(change.value, base, left, 'mine') as Value, value);
}
