import { type Changes, readChanges } from '@/domain/sync/drafts';
import type { TabKey } from './lifetimes';
import { inTab, onDevice } from './web-storage';

/** What an editing screen holds and has not published. */
export interface Unsaved {
  changes: Changes;
  /** The draft that it was opened from, or last saved as. */
  draft?: { id: string; changes: Changes };
}

/** A copy of it that outlasts its tab. Each tab has its own `id`, so none overwrites another's. */
export interface KeptTyping extends Unsaved {
  id: string;
  account: string;
  screen: string;
  at: string;
}

const KEPT = 'vitrine:kept-typing:';
const keyOf = (account: string, screen: string): TabKey => `vitrine:unsaved:${account}:${screen}`;

/** It outlasts a reload, in this tab only. */
export function readUnsaved(account: string, screen: string): Unsaved & { id?: string } {
  const held = inTab.readJson<Unsaved & { id: string }>(keyOf(account, screen));
  return { ...held, changes: readChanges(held?.changes) };
}

export function writeUnsaved(
  account: string,
  screen: string,
  unsaved?: Unsaved & { id: string },
): void {
  inTab.write(keyOf(account, screen), unsaved && JSON.stringify(unsaved));
}

/** The latest first. */
export function readKeptTyping(account: string): KeptTyping[] {
  return onDevice
    .keysOf(KEPT)
    .flatMap((key) => onDevice.readJson<KeptTyping>(key) ?? [])
    .filter((kept) => kept.account === account)
    .sort((a, b) => b.at.localeCompare(a.at));
}

/** With no typing, the copy is removed. */
export function writeKeptTyping(id: string, kept?: Omit<KeptTyping, 'id'>): void {
  onDevice.write(`${KEPT}${id}`, kept && JSON.stringify({ ...kept, id }));
}
