import { saveAccount } from '../../src/store/account/account';
import { deviceStore as db } from '../../src/store/database';
import { saveLeads } from '../../src/store/leads/pulled';
import { getMeta, setMeta } from '../../src/store/meta';
import { forgetKeptLead, readKeptLeads } from '../../src/store/outbox/kept-leads';

const EPOCH = 'seeded';

/** Signs an admin in on this device. No server knows these tokens. */
export const seedAccount = (account = {}) =>
  saveAccount(
    {
      userId: '00000000-0000-4000-8000-000000000001',
      email: 'admin@example.com',
      name: '',
      accessToken: 'access-token',
      refreshToken: 'refresh-token',
      role: 'admin',
      ...account,
    },
    db,
  );

/** Stores `{ key: values }` as a pull would, over any documents seeded before. */
export async function seedDocuments(documents) {
  const held = await getMeta(db, 'site');
  await setMeta(db, 'site', {
    epoch: EPOCH,
    revision: (held?.revision ?? 0) + 1,
    documents: { ...held?.documents, ...documents },
  });
}

/** Stores leads, as `lead()` makes them, as a finished pull would. */
export const seedLeads = (leads) =>
  db.transaction('rw', db.tables, async () => {
    let revision = (await getMeta(db, 'cursor'))?.revision ?? 0;
    const pulled = leads.map((lead) => ({ ...lead, revision: ++revision }));
    await saveLeads(db, pulled, []);
    await setMeta(db, 'cursor', { epoch: EPOCH, revision, complete: true, removedAfter: 0 });
  });

export async function emptyStore() {
  for (const kept of await readKeptLeads()) await forgetKeptLead(kept);
  await db.transaction('rw', db.tables, () => Promise.all(db.tables.map((table) => table.clear())));
}
