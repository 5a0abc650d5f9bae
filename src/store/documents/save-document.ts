import { type AnyDocument, readDocument } from '@/domain/fields/document';
import { events, type FairEvent } from '@/domain/content/events';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { withFormerSlugs } from '@/domain/event-addresses';
import type { JsonObject } from '@/domain/json';
import type { Store } from '../database';
import { queueEdits } from '../edits/edits';

export interface DocumentChange {
  key: string;
  /** What the admin saw when the change began, defaults included. */
  seen: JsonObject;
  /** The new values. A field that is left out, or equals what was seen, is not touched. */
  values: JsonObject;
}

function valuesToStore({ key, seen, values }: DocumentChange): JsonObject {
  if (key !== events.key || !values.items) return values;
  const items = withFormerSlugs((seen.items ?? []) as FairEvent[], values.items as FairEvent[]);
  return { ...values, items };
}

/** Saves every change in one transaction, as one edit for each field that differs. */
export function saveDocuments(db: Store, changes: readonly DocumentChange[]): Promise<void> {
  return queueEdits(
    db,
    changes.flatMap((change) =>
      Object.entries(valuesToStore(change)).map(([field, value = null]) => ({
        target: change.key,
        field,
        base: change.seen[field] ?? null,
        value,
      })),
    ),
  );
}

/** Turns the documents from `shown` into `wanted`. Whatever `wanted` lacks returns to its default. */
export function replaceDocuments(
  db: Store,
  definitions: readonly AnyDocument[],
  shown: StoredDocuments,
  wanted: StoredDocuments,
): Promise<void> {
  return saveDocuments(
    db,
    definitions.map((definition) => {
      const values = readDocument(definition, wanted[definition.key]);
      return {
        key: definition.key,
        seen: readDocument(definition, shown[definition.key]),
        values: Object.fromEntries(Object.keys(definition.fields).map((at) => [at, values[at]])),
      };
    }),
  );
}
