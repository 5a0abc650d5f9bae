import { dequal } from 'dequal';
import type { Json } from '@/domain/json';
import type { DocumentChange } from '@/store/documents/save-document';

/**
 * Only the fields being changed, each with the value that was on screen when its change began.
 * A pull therefore never touches what is being typed, and the server can tell a concurrent change.
 */
export type Draft = Readonly<Record<string, DocumentChange>>;

export function withChange(
  draft: Draft,
  key: string,
  name: string,
  seen: Json,
  value: Json,
): Draft {
  const held = draft[key];
  return {
    ...draft,
    [key]: {
      key,
      seen: { [name]: seen, ...held?.seen },
      values: { ...held?.values, [name]: value },
    },
  };
}

export function isChanged(change: DocumentChange | undefined): boolean {
  return change !== undefined && !dequal(change.seen, change.values);
}

/** What was typed while `saved` was being stored, now based on what was stored. */
export function afterSaving(draft: Draft, saved: Draft): Draft {
  let rest: Draft = {};
  for (const { key, seen, values } of Object.values(draft)) {
    const base = { ...seen, ...saved[key]?.values };
    for (const [name, value = null] of Object.entries(values)) {
      if (!dequal(base[name], value)) rest = withChange(rest, key, name, base[name] ?? null, value);
    }
  }
  return rest;
}
