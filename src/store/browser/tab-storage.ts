// What lasts as long as this tab does. With storage blocked, it lasts until the page is reloaded.

const inMemory = new Map<string, string | undefined>();

export function readInTab(key: string): string | undefined {
  try {
    return inMemory.get(key) ?? sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no text, the entry is removed. */
export function writeInTab(key: string, text?: string): void {
  inMemory.delete(key);
  try {
    if (text === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, text);
  } catch {
    inMemory.set(key, text);
  }
}
