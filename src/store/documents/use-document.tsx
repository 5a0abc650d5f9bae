import { dequal } from 'dequal';
import { createContext, type ReactNode, use, useMemo } from 'react';
import { type DocumentDefinition, readDocument } from '@/domain/fields/document';
import type { Fields, Values } from '@/domain/fields/fields';
import type { SiteSnapshot, StoredDocuments } from '@/domain/sync/snapshot';
import { deviceStore as db } from '../database';
import { useLive } from '../use-live';
import { shownDocuments } from './documents';

export const DocumentsContext = createContext<StoredDocuments>({});

interface DocumentsProviderProps {
  /** What the page was prerendered with. It is shown until the store answers, so hydration matches. */
  published: SiteSnapshot;
  /** Shown instead of `published` when the store was read before the first render. */
  initial?: StoredDocuments;
  children: ReactNode;
}

export function DocumentsProvider({
  published,
  initial = published.documents,
  children,
}: DocumentsProviderProps): ReactNode {
  const live = useLive(() => shownDocuments(db, published), [published]);
  // Keeping the same object spares the whole page a second render in the usual case.
  const shown = live && !dequal(live, initial) ? live : initial;
  return <DocumentsContext value={shown}>{children}</DocumentsContext>;
}

/** Every document's stored values, unchecked: read each through `readDocument`. */
export function useStoredDocuments(): StoredDocuments {
  return use(DocumentsContext);
}

/** A document as this device shows it: defaults, then confirmed values, then unsent edits. */
export function useDocument<F extends Fields>(definition: DocumentDefinition<F>): Values<F> {
  const stored = useStoredDocuments()[definition.key];
  return useMemo(() => readDocument(definition, stored), [definition, stored]);
}
