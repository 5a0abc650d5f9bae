import { create as createStore } from 'zustand/react';

export * from 'zustand/react';
export * from 'zustand/vanilla';

const stores = new Set();

/** Component tests get this in place of zustand's own, because its stores outlive a test. */
export function create(initializer) {
  if (!initializer) return create;
  const store = createStore(initializer);
  stores.add(store);
  return store;
}

export function resetStores() {
  for (const store of stores) store.setState(store.getInitialState(), true);
}
