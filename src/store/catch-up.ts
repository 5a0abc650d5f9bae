import type { Dexie } from 'dexie';
import { adoptReleasedEdits } from './edits/released-edits';
import { rebuildSummaries } from './leads/summaries';
import type { SummaryPage } from './records';

/** Converts what an earlier release left in the store. */
export async function catchUp(db: Dexie): Promise<void> {
  await adoptReleasedEdits(db);
  const [meta, leads, summaries] = [
    db.table('meta'),
    db.table('leads'),
    db.table<SummaryPage, [number, string]>('summaries'),
  ];
  await db.transaction('rw', [meta, leads, summaries], async () => {
    if (!(await meta.get('staleSummaries'))) return;
    await rebuildSummaries({ summaries }, await leads.toArray());
    await meta.delete('staleSummaries');
  });
}
