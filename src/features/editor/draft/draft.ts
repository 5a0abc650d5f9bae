import { dequal } from 'dequal';
import type { Json, JsonObject } from '@/domain/json';
import type { DocumentChange } from '@/store/documents/save-document';

/**
 * Only the fields being changed, each with the value that was on screen when its change began.
 * A pull therefore never touches what is being typed, and the server can tell a concurrent change.
 */
export type Draft = Readonly<Record<string, DocumentChange>>;

export function withoutFields(draft: Draft, key: string, names: readonly string[]): Draft {
  const { [key]: held, ...others } = draft;
  const rest = (fields: JsonObject = {}): JsonObject =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
  const change = { key, seen: rest(held?.seen), values: rest(held?.values) };
  return Object.keys(change.values).length > 0 ? { ...others, [key]: change } : others;
}

/** A field that is typed back to where it began leaves the draft, and follows the store again. */
export function withChange(
  draft: Draft,
  key: string,
  name: string,
  shown: Json,
  value: Json,
): Draft {
  const held = draft[key];
  const seen = { [name]: shown, ...held?.seen };
  if (dequal(seen[name], value)) return withoutFields(draft, key, [name]);
  return { ...draft, [key]: { key, seen, values: { ...held?.values, [name]: value } } };
}

/** What was typed while `saved` was being stored, now based on what was stored. */
export function afterSaving(draft: Draft, saved: Draft): Draft {
  let rest: Draft = {};
  for (const key of Object.keys({ ...draft, ...saved })) {
    const base = { ...draft[key]?.seen, ...saved[key]?.values };
    // A saved field that has left the draft was typed back to what it held before.
    for (const [name, value = null] of Object.entries({
      ...saved[key]?.seen,
      ...draft[key]?.values,
    })) {
      rest = withChange(rest, key, name, base[name] ?? null, value);
    }
  }
  return rest;
}
