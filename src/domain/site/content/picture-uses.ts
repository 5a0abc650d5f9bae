import type { JsonObject } from '../../formats/json';
import { isSamePicture } from '../../formats/links';
import type { Language } from '../../language';
import type { Changes } from '../../sync/drafts';
import type { StoredDocuments } from '../../sync/snapshot';
import { type AnyDocument, readDocument } from '../fields/document';
import { entriesOf, entryLabel } from '../fields/entries';
import type { Field } from '../fields/fields';
import { media } from './media';
import { documentsOf, findDocument } from './registry';

export function outsideLibrary(stored: StoredDocuments): AnyDocument[] {
  return documentsOf(stored).filter(({ key }) => key !== media.key);
}

/** A PDF's address may be pasted into any link, so every link counts. */
function mayNameUpload({ kind }: Field): boolean {
  return kind === 'image' || kind === 'link';
}

/** Every picture and link on the site, with the name of its field. */
export function pictureUses(
  stored: StoredDocuments,
  language: Language,
): { url: string; place: string }[] {
  return outsideLibrary(stored).flatMap((definition) =>
    entriesOf(definition.fields, readDocument(definition, stored[definition.key]))
      .filter(({ field, value }) => mayNameUpload(field) && value)
      .map((entry) => ({
        url: String(entry.value),
        place: `${definition.title[language]} › ${entryLabel(entry, language)}`,
      })),
  );
}

/** Every picture and link that a draft would put on the site. */
export function draftPictures(changes: Changes): string[] {
  return Object.values(changes).flatMap(({ key, seen, values }) => {
    const pictures = (held: JsonObject): string[] =>
      entriesOf(findDocument(key)?.fields ?? {}, held)
        .filter(({ field, value }) => mayNameUpload(field) && value)
        .map(({ value }) => String(value));
    const before = pictures(seen);
    return pictures(values).filter((url) => !before.includes(url));
  });
}

/** A copy of a document's values in which every field that named the file is empty. */
export function withoutPicture(values: JsonObject, url: string): JsonObject {
  return JSON.parse(
    JSON.stringify(values, (_name, held: unknown) =>
      typeof held === 'string' && isSamePicture(held, url) ? '' : held,
    ),
  );
}
