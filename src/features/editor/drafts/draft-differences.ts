import { documentTitle, findDocument } from '@/domain/content/registry';
import { type Difference, differences } from '@/domain/fields/differences';
import { entriesOf, entryLabel } from '@/domain/fields/entries';
import type { Language } from '@/domain/language';
import { pagesOf } from '@/domain/pages/pages';
import type { Changes } from '@/domain/sync/drafts';
import { valuesOf } from '@/domain/sync/site-actions';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { laidOver } from '../editing/changes';

/** What publishing would change. A new page counts once, as the item that it adds to its list. */
export function draftDifferences(
  stored: StoredDocuments,
  changes: Changes,
  language: Language,
): Difference[] {
  const after = laidOver(stored, changes);
  const known = new Set(pagesOf(stored).map(({ id }) => id));
  const added = pagesOf(after).filter(({ id, event }) => !known.has(id) && !event);
  return Object.keys(changes).flatMap((key) => {
    const definition = findDocument(key);
    if (!definition || added.some(({ id }) => key.startsWith(`content/${id}/`))) return [];
    const title = documentTitle(after, key)[language];
    return differences(
      definition.fields,
      valuesOf(key, stored[key]),
      valuesOf(key, after[key]),
      language,
    ).map((found) => ({
      ...found,
      path: `${key}/${found.path}`,
      label: found.label.startsWith(`${title} › `) ? found.label : `${title} › ${found.label}`,
    }));
  });
}

/** The new values of fields that only an admin may change. */
export function guardedChanges(
  stored: StoredDocuments,
  changes: Changes,
  language: Language,
): string[] {
  const guarded = (documents: StoredDocuments): string[] =>
    Object.keys(changes).flatMap((key) =>
      entriesOf(findDocument(key)?.fields ?? {}, valuesOf(key, documents[key]))
        .filter(({ field, value }) => field.adminOnly && value)
        .map((entry) => `${entryLabel(entry, language)}: ${entry.value}`),
    );
  const before = guarded(stored);
  return guarded(laidOver(stored, changes)).filter((line) => !before.includes(line));
}
