import { liveQuery } from 'dexie';
import { versionOf } from '@/domain/sync/snapshot';
import { deviceStore as db } from '../database';
import { getMeta } from '../meta';
import { onFailure } from '../page-lifecycle';
import type { DeviceKey } from './lifetimes';
import { onDevice } from './web-storage';

// IndexedDB answers after the first paint. Each page's first script reads these before it.

function remember(key: DeviceKey, text: string): void {
  if (onDevice.read(key) !== text) onDevice.write(key, text);
}

export function rememberTheme(): void {
  remember('vitrine:theme', document.getElementById('theme')?.textContent ?? '');
}

/** Keeps the entry in step with the store's snapshot, for as long as the page is open. */
export function rememberSiteVersion(): void {
  liveQuery(() => getMeta(db, 'site').catch(onFailure(undefined))).subscribe(
    (held) => held && remember('vitrine:site', versionOf(held)),
  );
}

/** That script hides a page that is older than the store. Call this once the page is known to be right. */
export function showPage(): void {
  delete document.documentElement.dataset.outdated;
}
