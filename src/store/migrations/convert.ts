import { peopleOf, type Person } from '@/domain/people/person';
import type { Store } from '../database';
import { rebuildSummaries } from '../leads/summaries';
import { getMeta, type Meta, setMeta } from '../meta';
import { convertAccount, convertCursor } from './account';
import { toCommands } from './commands';
import { dropQueuedDeletions, takeEdits } from './edit-queue';
import { numberOutbox } from './outbox-order';
import { convertPeople, rowsOf, toPeople } from './people';

/** The work and the end of its mark are one transaction, so neither a crash nor a second tab repeats it. */
function once(db: Store, mark: keyof Meta, work: () => Promise<void>): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    if (!(await db.meta.get(mark))) return;
    await work();
    await db.meta.delete(mark);
  });
}

async function convertQueues(db: Store, people: readonly Person[]): Promise<void> {
  const queue = toCommands([...(await db.actions.toArray()), ...(await takeEdits(db))], people);
  await db.actions.clear();
  await db.actions.bulkAdd(queue);

  const setAside = await getMeta(db, 'setAside');
  if (!setAside) return;
  const converted = setAside.map((aside) => ({
    ...aside,
    actions: toCommands(aside.actions, []),
    orphans: rowsOf(toPeople(aside.orphans)),
  }));
  await setMeta(db, 'setAside', converted);
}

/** Gives what releases 1 and 2 stored the shape that the rest of the code knows. What has that shape stays as it is. */
export async function convert(db: Store): Promise<void> {
  await once(db, 'staleRows', async () => {
    await numberOutbox(db);
    await convertAccount(db);
    await convertCursor(db);
    const people = toPeople(await db.leads.toArray());
    await convertPeople(db, people);
    await convertQueues(db, people);
    await dropQueuedDeletions(db);
  });
  await once(db, 'staleSummaries', async () =>
    rebuildSummaries(db, peopleOf(await db.leads.toArray())),
  );
}
