import { createContext, type ReactNode, use, useMemo } from 'react';
import type { Page } from '@/domain/site/pages/pages';
import type { ContentOf, SectionName } from '@/domain/site/pages/section-types';
import { type ShownSection, shownSections } from '@/domain/site/pages/sections';
import { useStoredDocuments } from '@/store/documents/use-document';

/** What each section's component is given. */
export interface SectionProps<Name extends SectionName> {
  content: ContentOf<Name>;
  page: Page;
  form: ReactNode;
}

/** Undefined on the 404 page. */
export const PageContext = createContext<Page | undefined>(undefined);

export const SectionContext = createContext<Pick<ShownSection, 'id' | 'ground' | 'anchor'>>({
  id: '',
  ground: 'page',
});

export function useShownSections(page: Page | undefined): ShownSection[] {
  const stored = useStoredDocuments();
  return useMemo(() => (page ? shownSections(stored, page) : []), [stored, page]);
}

/** A link to a section of this page, unless that section is not shown. */
export function useAnchor(wanted: string): string | undefined {
  const isShown = useShownSections(use(PageContext)).some(({ anchor }) => anchor === wanted);
  return isShown ? `#${wanted}` : undefined;
}
