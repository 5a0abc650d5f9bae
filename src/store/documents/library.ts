import { v4 as newId } from 'uuid';
import { readDocument } from '@/domain/fields/document';
import { entriesOf, entryLabel } from '@/domain/fields/entries';
import { media, type MediaItem } from '@/domain/content/media';
import { DOCUMENTS } from '@/domain/content/registry';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { emptying } from '@/domain/emptying';
import type { Language } from '@/domain/language';
import { db } from '../database';
import { shownDocuments } from './documents';
import { replaceDocuments, saveDocuments } from './save-document';
import { isUploadUrl } from './upload-address';
import { queueUploadRemoval } from './uploads';

const PAGES = DOCUMENTS.filter(({ key }) => key !== media.key);

/** Reads the list in the transaction that writes it, so that quick changes build on each other. */
function changeItems(
  change: (items: MediaItem[]) => MediaItem[],
  asSeen = (items: MediaItem[]): MediaItem[] => items,
): Promise<void> {
  return db.transaction('rw', [db.meta, db.edits], async () => {
    const { items } = readDocument(media, (await shownDocuments(db))[media.key]);
    await saveDocuments(db, [
      { key: media.key, seen: { items: asSeen(items) }, values: { items: change(items) } },
    ]);
  });
}

export function addToLibrary(item: Omit<MediaItem, 'id'>): Promise<void> {
  return changeItems((items) => [{ ...item, id: newId() }, ...items]);
}

/** `seen` is the item as it was when the change began, which is how a concurrent one is found. */
export function updateInLibrary(seen: MediaItem, changed: MediaItem): Promise<void> {
  const put = (version: MediaItem) => (items: MediaItem[]) =>
    items.map((item) => (item.id === seen.id ? version : item));
  return changeItems(put(changed), put(seen));
}

/** An uploaded file is deleted too, and the fields that showed it are emptied, not left broken. */
export function removeFromLibrary({ id, url }: MediaItem): Promise<void> {
  return db.transaction('rw', [db.meta, db.edits, db.uploads], async () => {
    await changeItems((items) => items.filter((item) => item.id !== id));
    if (!isUploadUrl(url)) return;
    const shown = await shownDocuments(db);
    const without = emptying(shown, (held) => held === url);
    await replaceDocuments(db, PAGES, shown, without);
    await queueUploadRemoval(db, url);
  });
}

/** Where the site shows each picture, by its address. */
export function pictureUses(stored: StoredDocuments, language: Language): Map<unknown, string[]> {
  const uses = new Map<unknown, string[]>();
  for (const definition of PAGES) {
    const values = readDocument(definition, stored[definition.key]);
    for (const entry of entriesOf(definition.fields, values)) {
      if (entry.field.kind !== 'image') continue;
      const place = `${definition.title[language]} › ${entryLabel(entry, language)}`;
      uses.set(entry.value, [...(uses.get(entry.value) ?? []), place]);
    }
  }
  return uses;
}
