import { deployment } from '@/deployment';
import { MEDIA_BUCKET } from '@/domain/site/media-bucket';
import type { Store } from '../database';

export const PUBLIC_PREFIX = `${deployment.supabaseUrl}/storage/v1/object/public/${MEDIA_BUCKET}/`;

export function isUploadUrl(url: string): boolean {
  return url.startsWith(PUBLIC_PREFIX);
}

export function pathOf(url: string): string {
  return url.slice(PUBLIC_PREFIX.length);
}

/** The addresses of the uploads that a JSON value names. */
export function uploadsIn(value: unknown): string[] {
  const texts = JSON.stringify(value).split('"');
  return [...new Set(texts.filter(isUploadUrl))];
}

/** The picture at `url`, while it is only on this device. */
export async function unsentPicture(db: Store, url: string): Promise<Blob | undefined> {
  const upload = await db.uploads.get(url);
  return upload && new Blob([upload.bytes], { type: upload.type });
}
