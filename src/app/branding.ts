import { logo } from '@/domain/content/brand';
import { colors } from '@/domain/content/styles';
import { readDocument } from '@/domain/fields/document';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { themeOf } from './theme';

/** What the admin's choices decide outside React: the page's head and the app's manifest. */
export interface Branding {
  name: string;
  /** The logo's picture, if an admin has replaced it. The bundled logo already has an icon file. */
  icon?: string;
  css: string;
  background: string;
}

export function brandingOf(documents: StoredDocuments): Branding {
  const { text, imageUrl } = readDocument(logo, documents[logo.key]);
  return {
    name: text || logo.defaults.text,
    icon: imageUrl.startsWith('/art/') ? undefined : imageUrl,
    css: themeOf(documents),
    background: readDocument(colors, documents[colors.key]).background,
  };
}
