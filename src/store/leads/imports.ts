import { v4 as newId } from 'uuid';
import type { Lead } from '@/domain/capture/lead';
import { contactHashes, type KnownPeople } from '@/domain/people/identity';
import { summarize } from '@/domain/people/summary';
import type { Intent } from '@/domain/sync/action';
import { deviceStore } from '../database';
import { newActions } from '../edits/actions';
import { removeImported } from '../lead-removal';
import { requestSync } from '../meta';
import { leadSummaries } from './leads';

/** One long transaction would hold up every other write, and look like a store that hangs. */
const LEADS_AT_ONCE = 1000;

async function inParts<Item>(
  items: readonly Item[],
  work: (part: Item[]) => Promise<unknown>,
  onProgress: (done: number) => void,
): Promise<void> {
  for (let from = 0; from < items.length; from += LEADS_AT_ONCE) {
    onProgress(from / items.length);
    await work(items.slice(from, from + LEADS_AT_ONCE));
  }
}

/** Whom an import must not add again. */
export async function readKnownPeople(db = deviceStore): Promise<KnownPeople> {
  const [leads, tombstones, erasures] = await Promise.all([
    leadSummaries(db),
    db.tombstones.toArray(),
    db.actions.filter(({ kind, state }) => kind === 'erase' && state === 'pending').toArray(),
  ]);
  const beingErased = (await db.leads.bulkGet(erasures.map(({ target }) => target))).flatMap(
    (lead) => (lead ? [lead.id, ...contactHashes(summarize(lead))] : []),
  );
  const erased = tombstones.flatMap(({ id, people = [] }) =>
    people.length > 0 ? [id, ...people] : [],
  );
  return { leads, erased: new Set([...erased, ...beingErased]) };
}

/** Queues the leads. If it is cut short, the same file adds the rest. */
export async function importLeads(
  leads: readonly Lead[],
  onProgress: (done: number) => void,
  db = deviceStore,
): Promise<void> {
  const gesture = newId();
  const intents = leads.map((lead): Intent => ({ kind: 'import', target: lead.id, lead }));
  await inParts(
    intents,
    (part) => db.actions.bulkAdd(newActions(part, 'pending', gesture)),
    onProgress,
  );
  await requestSync(db);
}

export async function undoImport(
  id: string,
  onProgress: (done: number) => void,
  db = deviceStore,
): Promise<void> {
  const gesture = newId();
  const ids = (await leadSummaries(db)).flatMap((lead) => (lead.imported === id ? lead.id : []));
  await inParts(ids, (part) => removeImported(part, gesture, db), onProgress);
}
