import { dequal } from 'dequal';
import { v4 as newId } from 'uuid';
import { emptying } from '@/domain/emptying';
import { isJsonObject, type Json } from '@/domain/json';
import type { Store } from '../database';
import { discardEdits } from '../edits/edits';
import { requestSync } from '../meta';
import type { Upload } from '../records';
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

/** A list without the library's item for a picture, and with the fields that showed it emptied. */
function without(value: Json, url: string): Json {
  if (!Array.isArray(value)) return value;
  const items = value.filter((item) => !isJsonObject(item) || item.url !== url);
  return emptying(items, (held) => held === url);
}

/** Also takes the picture out of the unsent edits, which would otherwise publish a broken one. */
export function discardUpload(db: Store, { url, bytes }: Upload): Promise<void> {
  return db.transaction('rw', [db.uploads, db.edits], async () => {
    await db.uploads.delete(url);
    if (!bytes) return;
    const using = db.edits.filter(({ base, value }) => JSON.stringify([base, value]).includes(url));
    for (const edit of await using.toArray()) {
      const [base, value] = [without(edit.base, url), without(edit.value, url)];
      if (value === url) await discardEdits(db, edit);
      else if (dequal(base, value)) await db.edits.delete(edit.seq);
      else await db.edits.update(edit.seq, (held) => void Object.assign(held, { base, value }));
    }
  });
}
