import { events, type FairEvent } from '@/domain/content/events';
import { withFormerSlugs } from '@/domain/event-addresses';
import { type AnyDocument, readDocument } from '@/domain/fields/document';
import type { JsonObject } from '@/domain/json';
import { SITE } from '@/domain/sync/action';
import { diff } from '@/domain/sync/patch';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { deviceStore } from '../database';
import { queueActions } from '../edits/actions';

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

/** Saves every change as one action. */
export function saveDocuments(changes: readonly DocumentChange[], db = deviceStore): Promise<void> {
  const patches = changes.flatMap((change) => diff(change.key, change.seen, valuesToStore(change)));
  return queueActions(db, [SITE], () => [{ kind: 'edit', target: SITE, patches }]);
}

/**
 * Turns the fields of `definitions` from `shown` into `wanted`, where whatever is missing takes its
 * default. Every field is named, changed or not, so that a change made since `shown` is noticed.
 */
export function replaceDocuments(
  definitions: readonly AnyDocument[],
  shown: StoredDocuments,
  wanted: StoredDocuments,
  db = deviceStore,
): Promise<void> {
  const patches = definitions.flatMap((definition) => {
    const { key, fields } = definition;
    const [base, value] = [
      readDocument(definition, shown[key]),
      readDocument(definition, wanted[key]),
    ];
    return Object.keys(fields).map((field) => ({
      key,
      field,
      base: base[field],
      value: value[field],
    }));
  });
  return queueActions(db, [SITE], () => [{ kind: 'replace', target: SITE, patches }]);
}
