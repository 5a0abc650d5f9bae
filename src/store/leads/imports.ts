import { v4 as newId } from 'uuid';
import {
  type ImportChoices,
  importedLeads,
  type KnownPeople,
  type Plan,
} from '@/domain/import/plan';
import { keptHashes } from '@/domain/people/erased';
import { isWorked, leadsOf } from '@/domain/people/person';
import { type LeadSummary, summarizeLead } from '@/domain/people/summary';
import { addNote, together } from '@/domain/pipeline/gestures';
import { isFlagged } from '@/domain/pipeline/work';
import { isCommand } from '@/domain/sync/action';
import { deviceStore } from '../database';
import { newActions, readServerTime } from '../edits/actions';
import { removeImported } from '../lead-removal';
import { requestSync } from '../meta';
import { act, intentOf } from './act';
import { confirmedPeople, personSummaries, readPeople } from './people';

/** One long transaction would hold up every other write, and look like a store that hangs. */
const LEADS_AT_ONCE = 1000;

async function inParts<Item>(
  items: readonly Item[],
  work: (part: Item[]) => Promise<unknown>,
  onProgress?: (done: number) => void,
): Promise<void> {
  for (let from = 0; from < items.length; from += LEADS_AT_ONCE) {
    onProgress?.(from / items.length);
    await work(items.slice(from, from + LEADS_AT_ONCE));
  }
}

/** Whom an import must not add again. */
export async function readKnownPeople(db = deviceStore): Promise<KnownPeople> {
  const [people, tombstones, erasures] = await Promise.all([
    personSummaries(db),
    db.tombstones.toArray(),
    db.actions
      .where({ state: 'pending' })
      .filter((action) => isCommand(action) && action.command === 'erase')
      .toArray(),
  ]);
  const leaving = await confirmedPeople(
    db,
    erasures.map(({ target }) => target),
  );
  const beingErased = [...new Set(leaving.values())]
    .flatMap(leadsOf)
    // Spam may carry anyone's contact, so erasing it bars nobody.
    .filter((lead) => !isFlagged(lead))
    .flatMap((lead) => [lead.id, ...keptHashes(summarizeLead(lead))]);
  const erased = tombstones.flatMap(({ id, people: hashes = [] }) =>
    hashes.length > 0 ? [id, ...hashes] : [],
  );
  return { people, erased: new Set([...erased, ...beingErased]) };
}

/** Queues a plan's leads and notes. If it is cut short, the same file adds the rest. */
export async function importPlan(
  plan: Plan,
  choices: ImportChoices,
  onProgress: (done: number) => void,
  db = deviceStore,
): Promise<void> {
  const [gesture, now] = [newId(), await readServerTime(db)];
  await inParts(
    importedLeads(plan, choices, now),
    (part) => {
      const intents = part.map((lead) => ({
        ...intentOf({ command: 'import', target: lead.id, args: lead }, lead),
        other: lead.person_id ?? undefined,
      }));
      return db.actions.bulkAdd(newActions(intents, 'pending', now, gesture));
    },
    onProgress,
  );
  const notes = new Map(
    [...plan.notes].map(([{ id }, texts]) => [id, together(...texts.map(addNote))]),
  );
  await inParts([...plan.notes.keys()], (part) =>
    act(part, (person, moment) => notes.get(person.id)?.(person, moment) ?? [], db),
  );
  await requestSync(db);
}

/** Which of an import's leads undoing it would remove, and how many would stay. */
export interface Undoing {
  going: string[];
  staying: number;
}

/** A person who was only imported stays if anyone has worked on them. Someone who was here before loses only that lead. */
export async function planUndoing(id: string, db = deviceStore): Promise<Undoing> {
  const leads = (await personSummaries(db))
    .flatMap(leadsOf<LeadSummary>)
    .flatMap((lead) => (lead.imported === id ? lead.id : []));
  const worked = new Set<string>();
  await inParts(leads, async (part) => {
    for (const person of await readPeople(part, db)) if (isWorked(person)) worked.add(person.id);
  });
  const going = leads.filter((lead) => !worked.has(lead));
  return { going, staying: leads.length - going.length };
}

export function undoImport(
  { going }: Undoing,
  onProgress: (done: number) => void,
  db = deviceStore,
): Promise<void> {
  const gesture = newId();
  return inParts(going, (part) => removeImported(part, gesture, db), onProgress);
}
