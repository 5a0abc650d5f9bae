import { v4 as newId } from 'uuid';
import {
  type ImportChoices,
  importedLead,
  leadIdAt,
  withHeading,
} from '@/domain/import/imported-lead';
import { type KnownPeople, type Plan, planImport, type PlanInput } from '@/domain/import/plan';
import { keptHashes } from '@/domain/people/erased';
import { isWorked, leadsOf } from '@/domain/people/person';
import { type LeadSummary, summarizeLead } from '@/domain/people/summary';
import { addNote, optOut, together } from '@/domain/pipeline/gestures';
import { isFlagged } from '@/domain/pipeline/work';
import { isCommand } from '@/domain/sync/action';
import { deviceStore } from '../database';
import { newActions, readServerTime } from '../edits/actions';
import { removeImported } from '../lead-removal';
import { getMeta, requestSync, setMeta } from '../meta';
import { asLongJob } from '../use-paced-query';
import { act, intentOf } from './act';
import { confirmedPeople, personSummaries, readPeople } from './people';

/** A part is one task of the page, and one transaction, which holds up every other write. */
const LEADS_AT_ONCE = 250;

function inParts<Item>(
  items: readonly Item[],
  work: (part: Item[]) => Promise<unknown>,
  onProgress?: (done: number) => void,
): Promise<void> {
  return asLongJob(async () => {
    for (let from = 0; from < items.length; from += LEADS_AT_ONCE) {
      onProgress?.(from / items.length);
      await work(items.slice(from, from + LEADS_AT_ONCE));
    }
  });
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

/** What importing a sheet would do, given the people on this device and the server's time. */
export async function previewImport(
  input: PlanInput,
  onProgress: (done: number) => void,
  db = deviceStore,
): Promise<Plan> {
  return planImport(input, await readKnownPeople(db), await readServerTime(db), onProgress);
}

/** Queues a plan's notes, proposals, opt-outs and leads. If it is cut short, the same file adds the rest to the same import. */
export async function importPlan(
  plan: Plan,
  choices: ImportChoices,
  onProgress: (done: number) => void,
  db = deviceStore,
): Promise<void> {
  const notes = new Map(
    [...plan.notes].map(([{ id }, texts]) => [
      id,
      together(...texts.map((text) => addNote(withHeading(text, choices)))),
    ]),
  );
  await inParts([...plan.notes.keys()], (part) =>
    act(part, (person, moment) => notes.get(person.id)?.(person, moment) ?? [], db),
  );
  const proposals = new Map([...plan.proposals].map(([{ id }, fields]) => [id, fields]));
  await inParts([...plan.proposals.keys()], (part) =>
    act(part, ({ id }) => [{ command: 'propose', target: id, args: proposals.get(id) ?? {} }], db),
  );
  const optOuts = new Map([...plan.optOuts].map(([{ id }, at]) => [id, optOut(at)]));
  await inParts([...plan.optOuts.keys()], (part) =>
    act(part, (person, moment) => optOuts.get(person.id)?.(person, moment) ?? [], db),
  );

  const [{ file }, gesture, now] = [choices, newId(), await readServerTime(db)];
  let left = plan.added.length;
  const { id, total } = (await getMeta(db, 'unfinishedImports'))?.find(
    (begun) => begun.file === file && begun.left === left,
  ) ?? { id: newId(), total: left };
  await inParts(
    plan.added,
    (part) => {
      const intents = part.map((row, at) => {
        const ids = { lead: leadIdAt(total - left + at, id), import: id };
        const lead = importedLead(row, choices, ids, now);
        const intent = intentOf({ command: 'import', target: lead.id, args: lead }, lead);
        return { ...intent, other: lead.person_id ?? undefined };
      });
      left -= part.length;
      return db.transaction('rw', [db.actions, db.meta], async () => {
        const others = (await getMeta(db, 'unfinishedImports'))?.filter((one) => one.id !== id);
        const own = left > 0 ? [{ id, file, total, left }] : [];
        await setMeta(db, 'unfinishedImports', [...(others ?? []), ...own]);
        await db.actions.bulkAdd(newActions(intents, 'pending', now, gesture));
      });
    },
    onProgress,
  );
  await requestSync(db);
}

/** Which of an import's leads undoing it would remove, and how many would stay. */
export interface Undoing {
  id: string;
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
  return { id, going, staying: leads.length - going.length };
}

export async function undoImport(
  { id, going }: Undoing,
  onProgress: (done: number) => void,
  db = deviceStore,
): Promise<void> {
  const unfinished = (await getMeta(db, 'unfinishedImports')) ?? [];
  await setMeta(
    db,
    'unfinishedImports',
    unfinished.filter((begun) => begun.id !== id),
  );
  const gesture = newId();
  await inParts(going, (part) => removeImported(part, gesture, db), onProgress);
}
