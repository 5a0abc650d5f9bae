import type { DeviceKey, TabKey } from './lifetimes';

// The way to localStorage and sessionStorage. It takes only the keys that `lifetimes.ts` declares.

/** It never throws. What the browser refuses to store lasts until the page is reloaded. */
export interface Area<Key extends string> {
  read(key: Key): string | undefined;
  /** Undefined for an entry that is absent or damaged. */
  readJson<Value>(key: Key): Value | undefined;
  /** With no text, the entry is removed. */
  write(key: Key, text?: string): void;
  /** The stored keys that begin with `start`. */
  keysOf(start: Key): Key[];
}

function attempt<Result>(work: () => Result | null): Result | undefined {
  try {
    return work() ?? undefined;
  } catch {
    return undefined;
  }
}

function areaOf<Key extends string>(storage: () => Storage): Area<Key> {
  const inMemory = new Map<string, string | undefined>();
  const read = (key: Key): string | undefined =>
    inMemory.get(key) ?? attempt(() => storage().getItem(key));
  return {
    read,
    readJson: (key) => attempt(() => JSON.parse(read(key) ?? 'null')),
    write(key, text) {
      inMemory.set(key, text);
      attempt(() => {
        if (text === undefined) storage().removeItem(key);
        else storage().setItem(key, text);
        inMemory.delete(key);
      });
    },
    keysOf: (start) =>
      [...new Set([...inMemory.keys(), ...(attempt(() => Object.keys(storage())) ?? [])])].filter(
        (key): key is Key => key.startsWith(start),
      ),
  };
}

export const onDevice = areaOf<DeviceKey>(() => localStorage);
export const inTab = areaOf<TabKey>(() => sessionStorage);

export interface Entries {
  getItem(key: DeviceKey): string | null;
  setItem(key: DeviceKey, text: string): void;
  removeItem(key: DeviceKey): void;
}

/** localStorage itself, which throws when it is full or blocked, for what must not seem saved when it is not. */
export const deviceEntries = (): Entries => localStorage;
