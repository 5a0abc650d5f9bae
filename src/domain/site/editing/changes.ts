import { dequal } from 'dequal';
import type { Json, JsonObject } from '../../formats/json';
import type { Patch } from '../../sync/action';
import type { Changes } from '../../sync/drafts';
import { CONFLICT, merge } from '../../sync/merge';
import { diff } from '../../sync/patch';
import { applyPatches, valuesOf } from '../../sync/site-actions';
import type { StoredDocuments } from '../../sync/snapshot';
import type { Place } from '../pages/parts';

// Changes hold only the fields being changed, each with the value that was on screen when its change began.
// A pull therefore never touches what is being typed, and the server can tell a concurrent change.

export function withoutFields(changes: Changes, key: string, names: readonly string[]): Changes {
  const { [key]: held, ...others } = changes;
  const rest = (fields: JsonObject = {}): JsonObject =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
  const change = { key, seen: rest(held?.seen), values: rest(held?.values) };
  return Object.keys(change.values).length > 0 ? { ...others, [key]: change } : others;
}

/** A field that is typed back to where it began leaves the changes, and follows the store again. */
export function withChange(
  changes: Changes,
  key: string,
  name: string,
  shown: Json,
  value: Json,
): Changes {
  const held = changes[key];
  const seen = { [name]: shown, ...held?.seen };
  if (dequal(seen[name], value)) return withoutFields(changes, key, [name]);
  return { ...changes, [key]: { key, seen, values: { ...held?.values, [name]: value } } };
}

/** What was typed while `saved` was being stored, now based on what was stored. */
export function afterSaving(changes: Changes, saved: Changes): Changes {
  let rest: Changes = {};
  for (const key of Object.keys({ ...changes, ...saved })) {
    const base = { ...changes[key]?.seen, ...saved[key]?.values };
    // A saved field that has left the changes was typed back to what it held before.
    for (const [name, value = null] of Object.entries({
      ...saved[key]?.seen,
      ...changes[key]?.values,
    })) {
      rest = withChange(rest, key, name, base[name] ?? null, value);
    }
  }
  return rest;
}

/** The documents as they look with these changes. */
export function laidOver(stored: StoredDocuments, changes: Changes): StoredDocuments {
  const changed = Object.values(changes).map(({ key, values }) => [
    key,
    { ...stored[key], ...values },
  ]);
  return { ...stored, ...Object.fromEntries(changed) };
}

/** A draft's changes, made again on the site as it is now. One that clashes stays as it was, to be decided later. */
export function rebased(changes: Changes, stored: StoredDocuments): Changes {
  let result: Changes = {};
  for (const { key, seen, values } of Object.values(changes)) {
    const current = valuesOf(key, stored[key]);
    for (const [name, value = null] of Object.entries(values)) {
      const merged = merge(seen[name], value, current[name]);
      result =
        merged === CONFLICT
          ? withChange(result, key, name, seen[name] ?? null, value)
          : withChange(result, key, name, current[name] ?? null, merged ?? null);
    }
  }
  return result;
}

function patchesFor(changes: Changes): Patch[] {
  return Object.values(changes).flatMap(({ key, seen, values }) => diff(key, seen, values));
}

/** The site once these changes are published. Unlike `laidOver`, it keeps what a colleague added to a list. */
export function oncePublished(stored: StoredDocuments, changes: Changes): StoredDocuments {
  return applyPatches(stored, patchesFor(changes), 'mine');
}

/** Each field, or item of a list, that differs. */
export function changedPlaces(changes: Changes): Place[] {
  return patchesFor(changes).map(({ key, field, item }) => ({
    key,
    path: item === undefined ? field : `${field}.${item}`,
  }));
}
