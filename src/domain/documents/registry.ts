import { contactForm } from './contact-form';
import type { AnyDocument } from './document';
import { colors, typography } from './styles';

/** Every editable document. Public pages import only the ones they read, never this list. */
export const DOCUMENTS: readonly AnyDocument[] = [contactForm, colors, typography];

export function findDocument(key: string): AnyDocument | undefined {
  return DOCUMENTS.find((definition) => definition.key === key);
}
