import { expect, test, vi } from 'vitest';
import { webLock } from './web-lock';

test('a page that is left gives up the lock of an unfinished step, and takes no other', async () => {
  const held = new Set();
  const request = (name, _options, hold) => {
    held.add(name);
    return hold().finally(() => held.delete(name));
  };
  vi.stubGlobal('navigator', { locks: { request } });
  const page = new AbortController();
  const lock = webLock(page.signal);
  let finish;
  const unfinished = lock('site', () => new Promise((resolve) => (finish = resolve)));
  await expect.poll(() => finish).toBeDefined();
  expect([...held]).toEqual(['vitrine:site']);

  page.abort();
  await expect(lock('edits', async () => true)).rejects.toThrow('aborted');
  await expect.poll(() => [...held]).toEqual([]);
  finish();
  await unfinished;
});
