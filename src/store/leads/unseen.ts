// The leads that arrived while this account was signed in here, and that nobody has opened here since.
import type { Lead } from '@/domain/capture/lead';
import { isSpam, isTrashed, stageOf } from '@/domain/pipeline/work';
import { deviceStore, type Store } from '../database';
import { getMeta, setMeta } from '../meta';
import { readLeads } from './leads';

/** Only the latest are counted. */
export const MOST_UNSEEN = 100;

const isWaiting = (lead: Lead): boolean =>
  stageOf(lead) === 'new' && !isTrashed(lead) && !isSpam(lead);

/** Call it before storing a pulled page. `since` is the latest revision when the download began. */
export async function noteUnseen(db: Store, leads: Lead[], since: number): Promise<void> {
  const alerted = leads.filter(
    (lead) => lead.revision > since && lead.alerted_at && isWaiting(lead),
  );
  if (alerted.length === 0) return;
  const ids = alerted.map(({ id }) => id);
  const [held, orphans] = await Promise.all([db.leads.bulkGet(ids), db.orphans.bulkGet(ids)]);
  const me = (await getMeta(db, 'account'))?.userId;
  const news = alerted.filter(({ alerted_at, work }, at) => {
    const known = held[at] ?? orphans[at];
    return !known || (known.alerted_at !== alerted_at && work.owner_id === me);
  });
  const unseen = new Set([...((await getMeta(db, 'unseen')) ?? []), ...news.map(({ id }) => id)]);
  await setMeta(db, 'unseen', [...unseen].slice(-MOST_UNSEEN));
}

/** Without those that someone has worked on meanwhile. */
export async function unseenLeads(db = deviceStore): Promise<Lead[]> {
  const ids = (await getMeta(db, 'unseen')) ?? [];
  return ids.length > 0 ? (await readLeads(ids, db)).filter(isWaiting) : [];
}

export function markSeen(id: string, db = deviceStore): Promise<void> {
  return db.transaction('rw', db.meta, async () => {
    const unseen = (await getMeta(db, 'unseen')) ?? [];
    if (unseen.includes(id))
      await setMeta(
        db,
        'unseen',
        unseen.filter((other) => other !== id),
      );
  });
}
