import { v4 as newId, v7 as newOrderedId } from 'uuid';
import { media, type MediaItem, type PdfItem } from '@/domain/site/content/media';
import { outsideLibrary, withoutPicture } from '@/domain/site/content/picture-uses';
import { readDocument } from '@/domain/site/fields/document';
import type { DocumentChange } from '@/domain/sync/drafts';
import { overlayDocuments } from '@/domain/sync/site-actions';
import { deviceStore } from '../database';
import type { Upload } from '../records';
import { readSite } from './documents';
import { saveDocuments } from './save-document';
import { isUploadUrl, PUBLIC_PREFIX } from './upload-address';

type Item = MediaItem | PdfItem;

function listChange(list: 'items' | 'pdfs', before: Item[], after: Item[]): DocumentChange {
  return { key: media.key, seen: { [list]: before }, values: { [list]: after } };
}

/** The picture goes to the front of the library. */
export function addToLibrary(item: Omit<MediaItem, 'id'>, db = deviceStore): Promise<void> {
  return saveDocuments([listChange('items', [], [{ ...item, id: newId() }])], db);
}

async function uploadOf(file: Blob): Promise<Upload> {
  // Storage keys cannot hold accents, so the file's own name plays no part. Files are sent in the
  // order of their paths, and the library lists them as they arrive.
  const path = `${newOrderedId()}.${file.type.split('/')[1]}`;
  const bytes = await file.arrayBuffer();
  return { url: PUBLIC_PREFIX + path, path, bytes, type: file.type, state: 'pending' };
}

/** Stores a picture until it is sent, and gives the address that it will have. */
export async function uploadPicture(picture: Blob, db = deviceStore): Promise<string> {
  const upload = await uploadOf(picture);
  await db.uploads.add(upload);
  return upload.url;
}

/** The same for a picture or a PDF, which joins the library. */
export async function uploadToLibrary(file: Blob, name: string, db = deviceStore): Promise<string> {
  const upload = await uploadOf(file);
  const item = { id: newId(), url: upload.url, name };
  const change =
    file.type === 'application/pdf'
      ? listChange('pdfs', [], [{ ...item, size: file.size }])
      : listChange('items', [], [{ ...item, alt: '' }]);
  await db.transaction('rw', [db.uploads, db.actions, db.meta], async () => {
    await db.uploads.add(upload);
    await saveDocuments([change], db);
  });
  return upload.url;
}

/** `seen` is the item as it was when the change began, which is how a concurrent one is found. */
export function updateInLibrary(
  seen: MediaItem,
  changed: MediaItem,
  db = deviceStore,
): Promise<void> {
  return saveDocuments([listChange('items', [seen], [changed])], db);
}

/**
 * Takes a picture or a PDF out of the library, and an upload off the pages too. The file stays in Storage for
 * as long as the history, a restore point or a colleague may bring it back.
 */
export function removeFromLibrary(item: Item, db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.uploads, db.actions, db.meta], async () => {
    const shown = overlayDocuments(...(await readSite(db)));
    const library = readDocument(media, shown[media.key]);
    const list = library.pdfs.some(({ id }) => id === item.id) ? 'pdfs' : 'items';
    const items: Item[] = library[list];
    const pages = (isUploadUrl(item.url) ? outsideLibrary(shown) : []).map((definition) => {
      const seen = readDocument(definition, shown[definition.key]);
      return { key: definition.key, seen, values: withoutPicture(seen, item.url) };
    });
    await saveDocuments(
      [
        listChange(
          list,
          items,
          items.filter(({ id }) => id !== item.id),
        ),
        ...pages,
      ],
      db,
    );
    await db.uploads
      .where({ url: item.url })
      .and(({ state }) => state === 'rejected')
      .delete();
  });
}
