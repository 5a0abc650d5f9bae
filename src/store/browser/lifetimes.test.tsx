import { expect, test, vi } from 'vitest';
import { toSiteData } from '@/domain/site/content/site-data';
import { submission } from '../../../tests/support/submissions';
import { forgetEntries } from './lifetimes';
import { owedPosts, owePosts } from './owed-posts';
import { savedEndpoint, saveEndpoint } from './push';
import { readRestorePoint, saveRestorePoint } from './restore-point';
import { writeUnfinished } from './unfinished-visitor';
import { readKeptTyping, writeKeptTyping, writeUnsaved } from './unsaved-changes';

const typing = (account) => ({ account, screen: 'site', at: '', changes: { text: 'Digitado' } });

test("signing out takes its account's typing and the session's entries, and nobody else's work", () => {
  const point = toSiteData({}, '2026-12-25T12:00:00.000Z');
  saveRestorePoint(localStorage, point);
  owePosts(submission(), ['https://crm.example/hook']);
  saveEndpoint('https://push.example/1');
  writeUnfinished('a', { name: 'Visitante Teste' });
  writeUnsaved('a', 'site', typing('a'));
  writeKeptTyping('1', typing('a'));
  writeKeptTyping('2', typing('b'));

  forgetEntries('a');
  expect([readKeptTyping('a'), savedEndpoint(), { ...sessionStorage }]).toEqual([[], null, {}]);
  expect(readKeptTyping('b')).toMatchObject([{ id: '2' }]);
  expect(readRestorePoint(localStorage)).toEqual(point);
  expect(owedPosts()).toHaveLength(1);
});

test('with storage blocked, typing lasts in the page, and signing out takes it too', () => {
  vi.stubGlobal('localStorage', undefined);
  writeKeptTyping('1', typing('a'));
  expect(readKeptTyping('a')).toHaveLength(1);
  forgetEntries('a');
  expect(readKeptTyping('a')).toEqual([]);
  vi.unstubAllGlobals();
});
