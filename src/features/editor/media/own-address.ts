import { isUploadUrl } from '@/store/documents/upload-address';

/** "Copiar URL" gives a whole address, while the library names a picture on this site by its path. */
export function withoutOwnOrigin(url: string): string {
  return url.startsWith(`${location.origin}/`) && !isUploadUrl(url)
    ? url.slice(location.origin.length)
    : url;
}
