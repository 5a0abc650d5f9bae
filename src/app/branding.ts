import { dequal } from 'dequal';
import { appIcons, logo } from '@/domain/site/content/brand';
import { colors, typography } from '@/domain/site/content/styles';
import { type AnyDocument, readFrom } from '@/domain/site/fields/document';
import { themeCss } from '@/domain/site/theme';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { rememberTheme } from '@/store/browser/last-shown';

/** What the admin's choices decide outside React: the page's head and the app's manifest. */
export interface Branding {
  name: string;
  /** By `rel`, the head's icons that an admin has replaced. */
  links: Record<string, string>;
  /** The manifest's, if an admin has replaced them. */
  icons?: { src: string; sizes: string; type: string; purpose?: string }[];
  /** The install screenshots show the sample brand, so only a site that still has it may use them. */
  isSample: boolean;
  css: string;
  background: string;
}

export function brandingOf(documents: StoredDocuments): Branding {
  const { text, imageUrl } = readFrom(documents, logo);
  const { small, large, padded } = readFrom(documents, appIcons);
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
    isSample: [logo, appIcons, colors].every((brand: AnyDocument) =>
      dequal(readFrom(documents, brand), brand.defaults),
    ),
    css: themeCss(readFrom(documents, colors), readFrom(documents, typography)),
    background: readFrom(documents, colors).background,
  };
}

/** The offline shell keeps the head that it was cached with, so the page follows the store itself. */
export function applyBranding(documents: StoredDocuments): void {
  const { css, links } = brandingOf(documents);
  const style = document.getElementById('theme') as HTMLElement;
  if (style.textContent !== css) style.textContent = css;
  rememberTheme();
  for (const [rel, href] of Object.entries(links)) {
    const link = document.querySelector(`link[rel="${rel}"]`);
    link?.removeAttribute('type');
    if (link?.getAttribute('href') !== href) link?.setAttribute('href', href);
  }
}
