import { newId } from '@/domain/uuid';
import type { Store } from './database';
import { discardEdits } from './edits';
import { requestSync } from './meta';
import type { Upload } from './records';
import { PUBLIC_PREFIX } from './upload-address';

function queue(db: Store, upload: Upload): Promise<void> {
  return db.transaction('rw', [db.uploads, db.meta], async () => {
    await db.uploads.put(upload);
    await requestSync(db);
  });
}

/** Keeps a picture until it is sent, and gives the address that it will have. */
export async function queueUpload(db: Store, picture: Blob): Promise<string> {
  // Storage keys cannot hold accents, so the file's own name plays no part.
  const path = `${newId()}.${picture.type.replace('image/', '')}`;
  const url = `${PUBLIC_PREFIX}${path}`;
  await queue(db, {
    url,
    path,
    bytes: await picture.arrayBuffer(),
    type: picture.type,
    state: 'pending',
  });
  return url;
}

export function queueUploadRemoval(db: Store, url: string): Promise<void> {
  return queue(db, { url, path: url.slice(PUBLIC_PREFIX.length), state: 'pending' });
}

export function retryUpload(db: Store, upload: Upload): Promise<void> {
  return queue(db, { ...upload, state: 'pending', reason: undefined });
}

/** Also drops the unsent edits that use the picture, which would otherwise publish a broken one. */
export function discardUpload(db: Store, { url, bytes }: Upload): Promise<void> {
  return db.transaction('rw', [db.uploads, db.edits], async () => {
    await db.uploads.delete(url);
    if (!bytes) return;
    const using = await db.edits
      .filter(({ value }) => JSON.stringify(value).includes(url))
      .toArray();
    for (const edit of using) await discardEdits(db, edit);
  });
}
