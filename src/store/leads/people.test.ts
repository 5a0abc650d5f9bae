import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lead, summaryOf } from '../../../tests/support/leads';
import { forgetAccount } from '../account/account';
import { Store } from '../database';
import { erasePeople } from '../lead-removal';
import { trashPeople } from './act';
import { activeIds, personSummaries } from './people';
import { saveLeads } from './pulled';

const newStore = () => new Store('test', { indexedDB: new IDBFactory(), IDBKeyRange });
const keep = (db, leads, tombstones = []) =>
  db.transaction('rw', db.tables, async () => saveLeads(db, leads, tombstones));

test('summaries match the leads after any replies: new, changed, late, repeated or erased', async () => {
  const change = fc.record({
    id: fc.constantFrom(...'abcdef'),
    revision: fc.integer({ min: 1, max: 4000 }),
    erased: fc.integer({ min: 0, max: 7 }).map((draw) => draw === 0),
  });
  const reply = fc.uniqueArray(change, { selector: ({ id }) => id });
  await fc.assert(
    fc.asyncProperty(fc.array(reply, { maxLength: 8 }), async (replies) => {
      const db = newStore();
      const cache = new Map();
      for (const changes of replies) {
        const rows = changes.map(({ id, revision }) =>
          lead({ name: `${revision}` }, { id, revision }),
        );
        await keep(
          db,
          rows.filter((_, at) => !changes[at].erased),
          rows.filter((_, at) => changes[at].erased),
        );
        expect(await personSummaries(db, cache)).toEqual((await db.leads.toArray()).map(summaryOf));
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('the count leaves out tests, the trash and what is being erased', async () => {
  const db = newStore();
  const [kept, trashed, erased] = [lead(), lead(), lead()];
  await keep(db, [kept, trashed, erased, lead({}, { context: { test: true } })]);
  await trashPeople([trashed.id], db);
  await erasePeople([erased], 'erase', db);
  expect(await activeIds(db)).toEqual([kept.id]);
});

test('a clock that is ahead does not keep a lead on top', async () => {
  const db = newStore();
  const ahead = lead(
    {},
    { captured_at: '2030-01-01T00:00:00Z', created_at: '2025-06-24T12:00:00Z' },
  );
  const later = lead();
  await keep(db, [ahead, later]);
  expect(await activeIds(db)).toEqual([later.id, ahead.id]);
});

test('signing out removes the summaries too', async () => {
  const db = newStore();
  await keep(db, [lead()]);
  await forgetAccount(db);
  expect(await db.summaries.count()).toBe(0);
});
