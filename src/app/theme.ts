import { colors, typography } from '@/domain/content/styles';
import { readDocument } from '@/domain/fields/document';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { themeCss } from '@/domain/theme';
import { rememberTheme } from '@/store/browser/last-shown';

export function themeOf(documents: StoredDocuments): string {
  return themeCss(
    readDocument(colors, documents[colors.key]),
    readDocument(typography, documents[typography.key]),
  );
}

/** Applies the theme page-wide, and leaves it where the next page finds it before its first paint. */
export function applyTheme(documents: StoredDocuments): void {
  const [css, style] = [themeOf(documents), document.getElementById('theme') as HTMLElement];
  if (style.textContent !== css) style.textContent = css;
  rememberTheme();
}
