import { confirmation } from '@/domain/site/content/confirmation';
import { media } from '@/domain/site/content/media';
import { optionWording } from '@/domain/site/content/wording';

export type Screen = '/admin/content' | '/admin/forms' | '/admin/styling' | '/admin/media';

/** The screen that edits a document. */
export function screenOf(key: string): Screen {
  if (key.startsWith('forms/') || key === confirmation.key || key === optionWording.key)
    return '/admin/forms';
  if (key.startsWith('styles/')) return '/admin/styling';
  return key === media.key ? '/admin/media' : '/admin/content';
}
