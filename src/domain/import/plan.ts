import { v4 as newId } from 'uuid';
import { type Activity, type Lead, unsentLead } from '../capture/lead';
import { cutText } from '../formats/text';
import { pause } from '../pause';
import { isErased } from '../people/erased';
import { Directory, nameWords } from '../people/matching';
import { leadsOf } from '../people/person';
import { type LeadSummary, type PersonSummary, searchable } from '../people/summary';
import { NOTE_LIMIT } from '../pipeline/activities';
import { isTrashed, ownerOf } from '../pipeline/work';
import type { FairEvent } from '../site/content/events';
import type { Owner } from '../team/team';
import { cellText } from './cells';
import { type Layout, sheetDoubts } from './columns';
import { cellUnder, readRow, type Row, type RowProblem } from './read-row';
import { isFilled } from './sheets';

export const OUTCOMES = [
  'tablets',
  'known',
  'elsewhere',
  'fresh',
  'repeated',
  'erased',
  'problem',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A row that adds no lead, and why. `row` counts from 1, as the spreadsheet does. */
export type LeftOut = { row: number } & (
  | RowProblem
  /** `value` is the name of the person whom it was taken for. */
  | { cause: 'known' | 'repeated' | 'erased'; value: string }
);

export interface KnownPeople {
  /** Newest first. */
  people: PersonSummary[];
  /** Of those who asked to be erased: their leads' ids, and the hashes that were kept. */
  erased: Set<string>;
}

/** What importing a sheet would do. */
export interface Plan {
  counts: Record<Outcome, number>;
  /** The leads to add. One of a person who is known from elsewhere comes with that `person`. */
  added: (Row & { person?: PersonSummary })[];
  /** The notes of rows whose person is here already, and lacks them. */
  notes: Map<PersonSummary, string[]>;
  leftOut: LeftOut[];
  monthFirst: boolean;
}

export interface PlanInput {
  rows: string[][];
  layout: Layout;
  keepRest: boolean;
  /** The fair's id, or empty. */
  fair: string;
}

const SLICE_MS = 30;
const NOTE_PARTS = new RegExp(`[^]{1,${NOTE_LIMIT}}`, 'gu');

/** A long text makes several notes. */
function notesIn(text: string): string[] {
  return (text.match(NOTE_PARTS) ?? []).filter((part) => part.trim());
}

/** Gives a row what its repeat adds: a fuller name, the answers that it lacks, and other notes. */
function absorb(kept: Row, repeat: Row): void {
  if (nameWords(repeat.name).length > nameWords(kept.name).length) kept.name = repeat.name;
  const others = (['phone', 'email'] as const).flatMap((field) =>
    kept[field] && repeat[field] && kept[field] !== repeat[field] ? String(repeat.data[field]) : [],
  );
  kept.phone ||= repeat.phone;
  kept.email ||= repeat.email;
  kept.data = { ...repeat.data, ...kept.data, ...(kept.name && { name: kept.name }) };
  const added = [...others, repeat.notes].filter((text) => !kept.notes.includes(text));
  kept.notes = [kept.notes, ...added].filter(Boolean).join('\n');
}

/** Works in short slices, so that the page stays responsive. `onProgress` may throw to stop it. */
export async function planImport(
  { rows, layout, keepRest, fair }: PlanInput,
  { people, erased }: KnownPeople,
  onProgress: (done: number) => void,
): Promise<Plan> {
  const { monthFirst } = sheetDoubts(rows, layout);
  const rules = { ...layout, keepRest, monthFirst, now: Date.now() };
  const counts = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Plan['counts'];
  const plan: Plan = { counts, added: [], notes: new Map(), leftOut: [], monthFirst };
  const [held, listed] = [new Directory<PersonSummary>(), new Directory<Row>()];
  const byId = new Map<string, PersonSummary>();
  for (const person of people.filter((other) => !isTrashed(other)).reverse()) {
    held.add(person);
    for (const { id } of leadsOf<LeadSummary>(person)) byId.set(id, person);
  }
  const isOfFair = ({ event, imported }: LeadSummary): boolean =>
    !fair || (event ? event === fair : Boolean(imported));

  function keepNotes(person: PersonSummary, text: string): void {
    const kept = plan.notes.get(person) ?? [];
    const lacked = notesIn(text).filter(
      (note) => !kept.includes(note) && !person.words.includes(searchable(note)),
    );
    if (lacked.length > 0) plan.notes.set(person, [...kept, ...lacked]);
  }

  function take(cells: string[], number: number): Outcome {
    function known({ name }: PersonSummary, { source }: LeadSummary): Outcome {
      plan.leftOut.push({ row: number, cause: 'known', value: name });
      return source === '(stand)' ? 'tablets' : 'known';
    }
    // Vitrine's own export names each person, whatever else the row holds.
    const id = cellUnder('id', cells, layout).toLowerCase();
    const own = byId.get(id);
    if (own) return known(own, own);
    const row = readRow(cells, rules);
    if ('cause' in row) {
      plan.leftOut.push({ ...row, row: number });
      return 'problem';
    }
    const person = held.match(row);
    const here = person && leadsOf<LeadSummary>(person).find(isOfFair);
    if (person && here) {
      keepNotes(person, row.notes);
      return known(person, here);
    }
    const earlier = listed.match(row);
    if (earlier) {
      absorb(earlier, row);
      listed.add(earlier);
      plan.leftOut.push({ row: number, cause: 'repeated', value: earlier.name });
      return 'repeated';
    }
    if (!person && erased.size > 0 && (erased.has(id) || isErased(row, erased))) {
      plan.leftOut.push({ row: number, cause: 'erased', value: '' });
      return 'erased';
    }
    const added = { ...row, person };
    listed.add(added);
    plan.added.push(added);
    return person ? 'elsewhere' : 'fresh';
  }

  // Lists that were joined repeat their titles.
  const repeatsTitles = (cells: string[]): boolean =>
    layout.titles.length > 0 && layout.titles.every((title, at) => title === cellText(cells[at]));
  let sliceEnds = 0;
  for (const [at, cells] of rows.entries()) {
    if (performance.now() > sliceEnds) {
      await pause();
      onProgress(at / rows.length);
      sliceEnds = performance.now() + SLICE_MS;
    }
    if (at >= layout.firstRow && isFilled(cells) && !repeatsTitles(cells))
      counts[take(cells, at + 1)] += 1;
  }
  return plan;
}

/** What the admin says of a whole import. */
export interface ImportChoices {
  file: string;
  source: string;
  fair?: FairEvent;
  owner?: Owner;
}

/** The leads of one import, made at `now`, each with its notes. Someone who already has an owner stays with them. */
export function importedLeads(
  { added }: Plan,
  { file, source, fair, owner }: ImportChoices,
  now: number,
): Lead[] {
  const shared = {
    import_id: newId(),
    import_file: cutText(file, 200),
    manual_source: source,
    event: fair?.slug,
    event_id: fair?.id,
  };
  return added.map(({ data, at = now, context, notes, person }) => {
    const lead = unsentLead(
      {
        id: newId(),
        form_id: 'contact',
        data,
        context: { ...shared, ...context },
        captured_at: new Date(Math.min(at, now)).toISOString(),
      },
      owner && !(person && ownerOf(person)) ? { owner_id: owner.id, owner: owner.name } : {},
      now,
    );
    const activities = notesIn(notes).map((text): Activity => ({
      id: newId(),
      lead_id: lead.id,
      kind: 'note',
      author_id: null,
      author: null,
      at: lead.created_at,
      data: { text, imported: true },
      unsent: true,
    }));
    return { ...lead, person_id: person?.id, activities };
  });
}
