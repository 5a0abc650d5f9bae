import { type Changes, readChanges } from '@/domain/sync/drafts';
import { readInTab, writeInTab } from './tab-storage';

/** What an editing screen holds and has not published. */
export interface Unsaved {
  changes: Changes;
  /** The draft that it was opened from, or last saved as. */
  draft?: { id: string; changes: Changes };
}

const keyOf = (account: string, screen: string): string => `vitrine:unsaved:${account}:${screen}`;

/** It outlasts a reload, in this tab only. */
export function readUnsaved(account: string, screen: string): Unsaved {
  const held = JSON.parse(readInTab(keyOf(account, screen)) ?? '{}');
  return { ...held, changes: readChanges(held.changes) };
}

export function writeUnsaved(account: string, screen: string, unsaved?: Unsaved): void {
  writeInTab(keyOf(account, screen), unsaved && JSON.stringify(unsaved));
}
