import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { fromSiteData, toSiteData } from '@/domain/site/content/site-data';
import { clearRestorePoint, readRestorePoint, saveRestorePoint } from '../browser/restore-point';
import { deviceStore as db } from '../database';
import { adoptOlderEntries, damagedEntries } from './older-entries';
import { hasOlderEntries } from './older-names';

const SEEDED = { seed: 2026, numRuns: 150 };

function storage(initial: Record<string, string> = {}) {
  const held = { ...initial };
  return {
    held,
    getItem: (name: string) => held[name] ?? null,
    setItem: (name: string, text: string) => void (held[name] = text),
    removeItem: (name: string) => void delete held[name],
  };
}

beforeEach(async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await Promise.all(db.tables.map((table) => table.clear()));
});

test('the older parts are folded into an absent restore point, and a damaged one is left', async () => {
  const entries = storage({ siteSettings: '{"logo":{"text":"Antiga"}}', siteStyles: '{"colors":' });
  await adoptOlderEntries(db, entries);
  expect(readRestorePoint(entries)).toEqual({
    content: {},
    styles: {},
    forms: {},
    settings: { logo: { text: 'Antiga' } },
  });
  expect(entries.held.siteStyles).toBe('{"colors":');
  expect(console.error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('siteStyles'));
  expect(hasOlderEntries(entries)).toBe(false);
});

test('a restore point is never overwritten by older parts, and clearing it clears them', async () => {
  const entries = storage({ siteSettings: '{"logo":{"text":"Antiga"}}' });
  const point = toSiteData({ 'settings/logo': { text: 'Nova' } }, '2026-12-25T12:00:00.000Z');
  saveRestorePoint(entries, point);
  await adoptOlderEntries(db, entries);
  expect(readRestorePoint(entries)).toEqual(point);

  entries.setItem('formSubmissions', '[]');
  clearRestorePoint(entries);
  expect(entries.held).toEqual({ formSubmissions: '[]' });
});

test('older submissions are queued once, even if a crash brings the entry back', async () => {
  const formSubmissions = JSON.stringify([
    { name: 'Visitante Teste 1', address: { city: 'Umuarama' } },
    { formId: 'contact', timestamp: '2025-06-25T15:00:00Z', data: { name: 'Visitante Teste 2' } },
  ]);
  for (const entries of [storage({ formSubmissions }), storage({ formSubmissions })]) {
    await adoptOlderEntries(db, entries);
    expect(entries.held).toEqual({});
  }
  expect(await db.captures.orderBy('captured_at').toArray()).toMatchObject([
    { data: { name: 'Visitante Teste 2' }, captured_at: '2025-06-25T15:00:00.000Z' },
    { data: { name: 'Visitante Teste 1', address: '{"city":"Umuarama"}' } },
  ]);
  expect(await db.deliveries.count()).toBe(2);
});

test('older submissions stay where they are if the store fails', async () => {
  const entries = storage({ formSubmissions: '[{"name":"Visitante Teste"}]' });
  vi.spyOn(db, 'transaction').mockRejectedValueOnce(new Error('Disk full'));
  await expect(adoptOlderEntries(db, entries)).rejects.toThrow('Disk full');
  expect(hasOlderEntries(entries)).toBe(true);
});

test('whatever the entries hold, nothing throws and the damaged ones stay untouched', async () => {
  const names = ['siteData', 'siteContent', 'siteStyles', 'siteForms', 'siteSettings'];
  const keys = fc.constantFrom('home', 'colors', 'contact', 'logo', 'data', 'date', '__proto__');
  const object = fc.dictionary(keys, fc.jsonValue({ maxDepth: 2 }));
  const text = fc.oneof(
    fc.string(),
    fc.json(),
    fc.oneof(object, fc.array(object)).map((value) => JSON.stringify(value)),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(fc.constantFrom(...names, 'formSubmissions'), text),
      async (initial) => {
        const entries = storage(initial);
        const damaged = damagedEntries(entries);
        await adoptOlderEntries(db, entries);
        for (const name of damaged) expect(entries.held[name]).toBe(initial[name]);
        expect(damagedEntries(entries)).toEqual(damaged);
        const point = readRestorePoint(entries);
        if (typeof point === 'object') expect(() => fromSiteData(point)).not.toThrow();
      },
    ),
    SEEDED,
  );
});
