import { logo } from '@/domain/documents/brand';
import { readDocument } from '@/domain/documents/document';
import type { StoredDocuments } from '@/domain/documents/snapshot';
import { colors } from '@/domain/documents/styles';
import { themeOf } from './theme';

/** What the admin's choices decide outside React: the page's head and the app's manifest. */
export interface Branding {
  name: string;
  css: string;
  background: string;
}

export function brandingOf(documents: StoredDocuments): Branding {
  return {
    name: readDocument(logo, documents[logo.key]).text || logo.defaults.text,
    css: themeOf(documents),
    background: readDocument(colors, documents[colors.key]).background,
  };
}
