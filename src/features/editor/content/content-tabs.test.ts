import { expect, test } from 'vitest';
import { CONTENT_DOCUMENTS, CONTENT_TABS, documentsOf } from './content-tabs';

test('every document is on one tab, and no tab is empty', () => {
  const placed = CONTENT_TABS.map(documentsOf);
  expect(placed.filter((documents) => documents.length === 0)).toEqual([]);
  expect(new Set(placed.flat())).toEqual(new Set(CONTENT_DOCUMENTS));
  expect(placed.flat()).toHaveLength(CONTENT_DOCUMENTS.length);
});

test('the five page tabs open on their hero, and the settings on the logo', () => {
  expect(CONTENT_TABS.slice(0, 6).map((tab) => documentsOf(tab)[0].key)).toEqual([
    'content/home/hero',
    'content/office/hero',
    'content/home_franchise/hero',
    'content/prime/hero',
    'content/store/hero',
    'settings/logo',
  ]);
});
