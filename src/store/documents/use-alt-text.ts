import { isSamePicture } from '@/domain/formats/links';
import { media } from '@/domain/site/content/media';
import { useDocument } from './use-document';

/** A picture is described once, in the media library. One that is not there counts as decoration. */
export function useAltText(url: string): string {
  return useDocument(media).items.find((item) => isSamePicture(url, item.url))?.alt ?? '';
}
