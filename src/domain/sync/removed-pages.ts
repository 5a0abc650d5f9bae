import { campaigns } from '../site/content/campaigns';
import { documentsOf } from '../site/content/registry';
import { type AnyDocument, readDocument } from '../site/fields/document';
import { itemsOf } from '../site/fields/entries';
import { emptyLayout } from '../site/pages/layouts';
import { findPageDocument, ownDocument } from '../site/pages/page-documents';
import type { StoredDocuments } from './snapshot';
import type { DocumentVersion } from './version';

// A removed campaign or section leaves its documents stored, so an edit to one would be accepted and
// show nowhere.

/** Those of the keys that no page uses, before an edit or after it. */
export function removedAmong(
  keys: readonly string[],
  before: StoredDocuments,
  after: StoredDocuments,
): string[] {
  const lacks = (site: StoredDocuments, key: string): boolean =>
    !documentsOf(site).some((used) => used.key === key);
  return keys.filter(
    (key) => key in before && findPageDocument(key) && lacks(after, key) && lacks(before, key),
  );
}

/** The lists that put a document on the site, each with the id or key that it has there. */
export function listsNaming(key: string): [list: AnyDocument, field: string, name: string][] {
  const id = key.split('/')[1] ?? '';
  return [
    [campaigns, 'items', id],
    [ownDocument({ id }, emptyLayout), 'sections', key],
  ];
}

/** `site` with the campaign or section of this document back where `history`, newest first, last had it. */
export function withRemovedBack(
  site: StoredDocuments,
  key: string,
  history: readonly DocumentVersion[],
): StoredDocuments {
  const result = { ...site };
  for (const [list, field, name] of listsNaming(key)) {
    const versions = history
      .filter((version) => version.key === list.key)
      .map(({ value }) => value);
    const [now = [], ...earlier] = [site[list.key], ...versions].map((value) =>
      itemsOf(readDocument(list, value)[field]),
    );
    const placeIn = (items: typeof now): number =>
      items.findIndex((item) => item.id === name || item.key === name);
    const last = earlier.find((items) => placeIn(items) >= 0);
    if (last && placeIn(now) < 0) {
      result[list.key] = {
        ...site[list.key],
        [field]: now.toSpliced(placeIn(last), 0, last[placeIn(last)]!),
      };
    }
  }
  return result;
}
