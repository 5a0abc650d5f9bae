import './quick-react';
import './quick-dom';
import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';
import { keepPreviewBlank } from './preview';
import { emptyStore } from './seed';
import { resetStores } from './zustand';

configure({
  asyncUtilTimeout: 15_000,
  // A query that is still waiting fails many times, and listing the page for each is slow.
  getElementError: (message) => new Error(message),
});

/** Every test starts on a new device: Portuguese, 1440 px wide, online, and with no server. */
beforeEach(() => {
  window.happyDOM.setViewport({ width: 1440, height: 900 });
  keepPreviewBlank();
  vi.spyOn(navigator, 'language', 'get').mockReturnValue('pt-BR');
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
});

afterEach(async () => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  resetStores();
  localStorage.clear();
  sessionStorage.clear();
  await emptyStore();
});
