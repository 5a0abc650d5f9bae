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
import { type DocumentDefinition, readFrom } from '@/domain/site/fields/document';
import type { Fields, Values } from '@/domain/site/fields/fields';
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
  first = shown,
  children,
}: {
  shown: StoredDocuments;
  /** Drawn before `shown`, so that hydration matches the markup. */
  first?: StoredDocuments;
  children: ReactNode;
}): ReactNode {
  const [store] = useState(() => newStore(first));
  useLayoutEffect(() => store.setState(shown, true), [store, shown]);
  return <DocumentsContext value={store}>{children}</DocumentsContext>;
}

function useDocuments<Value>(read: (stored: StoredDocuments) => Value): Value {
  const { subscribe, getState, getInitialState } = use(DocumentsContext);
  return useSyncExternalStore(
    subscribe,
    () => read(getState()),
    () => read(getInitialState()),
  );
}

interface DocumentsProviderProps {
  /** Shown unless the store holds something as new. */
  published: SiteSnapshot;
  /** Shown instead of `published` when the store was read before the first render. */
  initial?: StoredDocuments;
  prerendered?: StoredDocuments;
  children: ReactNode;
}

export function DocumentsProvider({
  published,
  initial = published.documents,
  prerendered,
  children,
}: DocumentsProviderProps): ReactNode {
  const live = useLive(() => shownDocuments(db, published), [published]);
  // Keeping the same object spares the whole page a second render in the usual case.
  const shown = live && !dequal(live, initial) ? live : initial;
  return (
    <Documents shown={shown} first={prerendered}>
      {children}
    </Documents>
  );
}

/** Every document's stored values, unchecked: read each through `readDocument`. */
export function useStoredDocuments(): StoredDocuments {
  return useDocuments((stored) => stored);
}

/** A document as this device shows it: defaults, then confirmed values, then unsent edits. */
export function useDocument<F extends Fields>(definition: DocumentDefinition<F>): Values<F> {
  return useDocuments((stored) => readFrom(stored, definition));
}
