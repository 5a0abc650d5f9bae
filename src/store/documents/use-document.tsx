import { dequal } from 'dequal';
import {
  createContext,
  type ReactNode,
  use,
  useLayoutEffect,
  useState,
  useSyncExternalStore,
} from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { type DocumentDefinition, readFrom } from '@/domain/fields/document';
import type { Fields, Values } from '@/domain/fields/fields';
import type { SiteSnapshot, StoredDocuments } from '@/domain/sync/snapshot';
import { deviceStore as db } from '../database';
import { useLive } from '../use-live';
import { shownDocuments } from './documents';

const newStore = (documents: StoredDocuments): StoreApi<StoredDocuments> =>
  createStore(() => documents);
const DocumentsContext = createContext(newStore({}));

/** Gives its children these documents. A change redraws only what reads the document that changed. */
export function Documents({
  shown,
  children,
}: {
  shown: StoredDocuments;
  children: ReactNode;
}): ReactNode {
  const [store] = useState(() => newStore(shown));
  useLayoutEffect(() => store.setState(shown, true), [store, shown]);
  return <DocumentsContext value={store}>{children}</DocumentsContext>;
}

function useDocuments<Value>(read: (stored: StoredDocuments) => Value): Value {
  const { subscribe, getState } = use(DocumentsContext);
  const current = (): Value => read(getState());
  return useSyncExternalStore(subscribe, current, current);
}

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
  return <Documents shown={shown}>{children}</Documents>;
}

/** Every document's stored values, unchecked: read each through `readDocument`. */
export function useStoredDocuments(): StoredDocuments {
  return useDocuments((stored) => stored);
}

/** A document as this device shows it: defaults, then confirmed values, then unsent edits. */
export function useDocument<F extends Fields>(definition: DocumentDefinition<F>): Values<F> {
  return useDocuments((stored) => readFrom(stored, definition));
}
