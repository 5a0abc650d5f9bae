import { appIcons, logo } from '@/domain/content/brand';
import { colors } from '@/domain/content/styles';
import { readDocument } from '@/domain/fields/document';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { applyTheme, themeOf } from './theme';

/** What the admin's choices decide outside React: the page's head and the app's manifest. */
export interface Branding {
  name: string;
  /** By `rel`, the head's icons that an admin has replaced. */
  links: Record<string, string>;
  /** The manifest's, if an admin has replaced them. */
  icons?: { src: string; sizes: string; type: string; purpose?: string }[];
  css: string;
  background: string;
}

export function brandingOf(documents: StoredDocuments): Branding {
  const { text, imageUrl } = readDocument(logo, documents[logo.key]);
  const { small, large, padded } = readDocument(appIcons, documents[appIcons.key]);
  // The bundled logo already has an icon file.
  const icon = small || (imageUrl.startsWith('/art/') ? '' : imageUrl);
  const type = 'image/png';
  return {
    name: text || logo.defaults.text,
    links: { ...(icon && { icon }), ...(padded && { 'apple-touch-icon': padded }) },
    icons:
      small && large && padded
        ? [
            { src: small, sizes: '192x192', type },
            { src: large, sizes: '512x512', type },
            { src: padded, sizes: '512x512', type, purpose: 'maskable' },
          ]
        : undefined,
    css: themeOf(documents),
    background: readDocument(colors, documents[colors.key]).background,
  };
}

/** The offline shell keeps the head that it was cached with, so the page follows the store itself. */
export function applyBranding(documents: StoredDocuments): void {
  applyTheme(documents);
  for (const [rel, href] of Object.entries(brandingOf(documents).links)) {
    const link = document.querySelector(`link[rel="${rel}"]`);
    link?.removeAttribute('type');
    if (link?.getAttribute('href') !== href) link?.setAttribute('href', href);
  }
}
