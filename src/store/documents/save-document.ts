import type { JsonObject } from '@/domain/formats/json';
import { type Addressed, withFormerSlugs } from '@/domain/site/addresses';
import { restoredSite } from '@/domain/site/content/restoring';
import { type AnyDocument, readDocument } from '@/domain/site/fields/document';
import { itemsOf } from '@/domain/site/fields/entries';
import { SITE } from '@/domain/sync/action';
import { type DocumentChange, draftPatch } from '@/domain/sync/drafts';
import { diff } from '@/domain/sync/patch';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { deviceStore } from '../database';
import { queueActions } from '../edits/actions';

function valuesToStore({ seen, values }: DocumentChange): JsonObject {
  if (!itemsOf(values.items).some(({ slug }) => slug)) return values;
  return {
    ...values,
    items: withFormerSlugs(itemsOf(seen.items) as Addressed[], values.items as Addressed[]),
  };
}

/** Publishes every change as one action. It also closes the draft that they came from. */
export async function saveDocuments(
  changes: readonly DocumentChange[],
  db = deviceStore,
  draft?: string,
): Promise<void> {
  const patches = changes.flatMap((change) => diff(change.key, change.seen, valuesToStore(change)));
  if (draft) patches.push(draftPatch(draft));
  await queueActions(db, [{ kind: 'edit', target: SITE, patches }]);
}

/**
 * Turns the fields of `definitions` from `shown` into `wanted`, where whatever is missing takes its
 * default. Every field is named, changed or not, so that a change made since `shown` is noticed.
 */
export async function replaceDocuments(
  definitions: readonly AnyDocument[],
  shown: StoredDocuments,
  wanted: StoredDocuments,
  db = deviceStore,
): Promise<void> {
  const restored = restoredSite(definitions, shown, wanted);
  const patches = definitions.flatMap((definition) => {
    const { key, fields } = definition;
    const base = readDocument(definition, shown[key]);
    return Object.keys(fields).map((field) => ({
      key,
      field,
      base: base[field],
      value: restored[key]?.[field],
    }));
  });
  await queueActions(db, [{ kind: 'replace', target: SITE, patches }]);
}
