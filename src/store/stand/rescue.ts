import type { Lead, OutgoingLead } from '@/domain/capture/lead';
import { isOtherCopy } from '@/domain/stand/hand-over';
import { ratingVersion } from '@/domain/stand/rating';
import type { Rescue } from '@/domain/stand/rescue-file';
import { deviceStore } from '../database';
import { getMeta } from '../meta';
import { relayLeads } from '../outbox/outbox';
import { inOutbox } from '../outbox/queue-lead';
import { type OutboxLead, SUPABASE } from '../records';
import { updateStand } from './tablet';

/** Records what a file holds. A visitor rated again since then counts as not exported. */
export function markExported({ submissions }: Rescue, db = deviceStore): Promise<void> {
  return inOutbox(db, async () => {
    const before = (await getMeta(db, 'stand'))?.exported;
    const now = Object.fromEntries(submissions.map((item) => [item.id, ratingVersion(item)]));
    await updateStand({ exported: { ...before, ...now } }, db);
  });
}

export interface ImportResult {
  added: number;
  /** Already known, but the file has more: a later rating, or the tablet's side of a hand-over. */
  updated: number;
  known: number;
}

/**
 * Queues a tablet's leads under their own ids. The server gets all but the erased, since only it
 * knows what each adds. The webhooks get the new ones, and those that the tablet still owed them.
 */
export function importRescue(
  { submissions }: Rescue,
  webhooksOf: (item: OutgoingLead) => string[],
  db = deviceStore,
): Promise<ImportResult> {
  const tables = [db.leads, db.tombstones, db.captures, db.deliveries, db.meta];
  return db.transaction('rw', tables, async () => {
    const items = [...new Map(submissions.map((item) => [item.id, item])).values()];
    const ids = items.map(({ id }) => id);
    const [leads, erased, queued] = await Promise.all([
      db.leads.bulkGet(ids),
      db.tombstones.bulkGet(ids),
      db.captures.bulkGet(ids),
    ]);
    const result = { added: 0, updated: 0, known: 0 };
    const relayed = items.flatMap(({ awaits_webhook, ...item }, at) => {
      if (erased[at]) {
        result.known += 1;
        return [];
      }
      const isBehind = (copy: Lead | OutboxLead): boolean =>
        ratingVersion(copy) < ratingVersion(item) || isOtherCopy(copy, item);
      const [lead, sentBefore] = [leads[at], queued[at]];
      const copies = [lead, sentBefore].filter((copy) => copy !== undefined);
      const isNew = copies.length === 0 && Boolean(item.data);
      result[isNew ? 'added' : copies.every(isBehind) ? 'updated' : 'known'] += 1;
      // A file that is opened again posts nothing again.
      const isOwed = awaits_webhook && item.data && (!sentBefore || isBehind(sentBefore));
      return { item, destinations: [SUPABASE, ...(isNew || isOwed ? webhooksOf(item) : [])] };
    });
    await relayLeads(db, relayed);
    return result;
  });
}
