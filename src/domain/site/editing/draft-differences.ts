import { dequal } from 'dequal';
import type { JsonObject } from '../../formats/json';
import type { Language } from '../../language';
import type { Changes } from '../../sync/drafts';
import { valuesOf } from '../../sync/site-actions';
import type { StoredDocuments } from '../../sync/snapshot';
import { contactForm } from '../content/contact-form';
import { documentTitle, findDocument } from '../content/registry';
import { keepingAdminFields } from '../content/restoring';
import { type Difference, differences } from '../fields/differences';
import { entriesOf, entryLabel } from '../fields/entries';
import { pagesOf } from '../pages/pages';
import { partsOfPage } from '../pages/parts';
import { laidOver, rebased } from './changes';

/** What publishing would change. A new page is compared with the one that it was copied from. */
export function draftDifferences(
  stored: StoredDocuments,
  changes: Changes,
  language: Language,
): Difference[] {
  const after = laidOver(stored, rebased(changes, stored));
  const [published, pages] = [pagesOf(stored), pagesOf(after)];

  function comparedWith(key: string): JsonObject {
    const [, id, name] = key.split('/');
    const added = pages.find(
      (page) => page.id === id && !published.some((other) => other.id === id),
    );
    const original = published.find(
      (page) => page.id === (added?.listed?.item as JsonObject | undefined)?.base,
    );
    const source =
      original &&
      partsOfPage(stored, original).find(({ definition }) => definition.key.endsWith(`/${name}`));
    const from = original && name === 'form' ? contactForm.key : (source?.definition.key ?? key);
    return valuesOf(from, stored[from]);
  }

  return Object.keys(changes).flatMap((key) => {
    const title = documentTitle(after, key)[language];
    return differences(
      findDocument(key)?.fields ?? {},
      comparedWith(key),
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

/** Whether the server would refuse these changes from marketing. */
export function needsAdmin(changes: Changes): boolean {
  return Object.values(changes).some(
    ({ key, seen, values }) =>
      !dequal(keepingAdminFields(findDocument(key)?.fields ?? {}, seen, values), values),
  );
}
