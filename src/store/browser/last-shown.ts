import { type SiteSnapshot, versionOf } from '@/domain/sync/snapshot';

// IndexedDB answers after the first paint. The script in each page's head reads these before it.

function remember(key: string, text: string): void {
  try {
    if (localStorage.getItem(key) !== text) localStorage.setItem(key, text);
  } catch {
    // Without storage, the next page starts from what it was rendered with.
  }
}

export function rememberTheme(): void {
  remember('vitrine:theme', document.getElementById('theme')?.textContent ?? '');
}

export function rememberSiteVersion(held: SiteSnapshot): void {
  remember('vitrine:site', versionOf(held));
}

/** That script hides a page that is older than the store. Call this once the page is known to be right. */
export function showPage(): void {
  delete document.documentElement.dataset.outdated;
}
