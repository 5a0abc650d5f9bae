import * as v from 'valibot';
import type { Json, JsonObject } from '../formats/json';
import { jsonObjectSchema } from '../formats/json-schema';
import type { Patch } from './action';

// A draft is a document that only editors are sent. It never changes: saving it again closes it and
// opens another. So two people who work on one offline end with two drafts, and lose nothing.

export const DRAFT_PREFIX = 'drafts/';

export type DocumentChange = {
  key: string;
  /** What the editor saw when the change began, defaults included. */
  seen: JsonObject;
  /** The new values. A field that is left out, or equals what was seen, is not touched. */
  values: JsonObject;
};

/** By document. */
export type Changes = Readonly<Record<string, DocumentChange>>;

const changesSchema = v.record(
  v.string(),
  v.object({ key: v.string(), seen: jsonObjectSchema, values: jsonObjectSchema }),
);

/** Anything else counts as no changes, which is what a closed draft holds. */
export function readChanges(stored: Json | undefined): Changes {
  const read = v.safeParse(changesSchema, stored);
  return read.success
    ? Object.fromEntries(Object.values(read.output).map((change) => [change.key, change]))
    : {};
}

export function isDraftKey(key: string): boolean {
  return key.startsWith(DRAFT_PREFIX);
}

/** With no changes, it closes the draft. */
export function draftPatch(id: string, changes: Changes = {}): Patch {
  return { key: DRAFT_PREFIX + id, field: 'changes', base: null, value: changes };
}

export function closesDraft({ key, value }: Patch): boolean {
  return isDraftKey(key) && Object.keys(readChanges(value)).length === 0;
}
