import { v4 as newId } from 'uuid';
import { type Lead, unsentLead } from '../capture/lead';
import { cutText } from '../formats/text';
import { pause } from '../pause';
import { contactHashes, People, type KnownPeople } from '../people/identity';
import { type LeadSummary, personOf } from '../people/summary';
import { NOTE_LIMIT, noteChange, ownerChange, workText } from '../pipeline/work';
import type { FairEvent } from '../site/content/events';
import type { Owner } from '../team/team';
import { cellText } from './cells';
import type { Layout } from './columns';
import { isMonthFirst } from './dates';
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

/** What importing a sheet would do. */
export interface Plan {
  counts: Record<Outcome, number>;
  /** The people to add. One who is known from elsewhere comes with their `earlier` lead. */
  added: (Row & { earlier?: LeadSummary })[];
  /** `row` counts from 1, as the spreadsheet does. */
  problems: (RowProblem & { row: number })[];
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

/** Works in short slices, so that the page stays responsive. `onProgress` may throw to stop it. */
export async function planImport(
  { rows, layout, keepRest, fair }: PlanInput,
  { leads, erased }: KnownPeople,
  onProgress: (done: number) => void,
): Promise<Plan> {
  const dateColumn = layout.targets.indexOf('date');
  const monthFirst = isMonthFirst(rows.map((cells) => cells[dateColumn] ?? ''));
  const rules = { ...layout, keepRest, monthFirst, now: Date.now() };
  const counts = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Plan['counts'];
  const plan: Plan = { counts, added: [], problems: [], monthFirst };
  const [held, listed] = [new People<LeadSummary>(), new People<Row>()];
  const byId = new Map(leads.map((lead) => [lead.id, lead]));
  for (const lead of leads) held.add(lead);
  const known = ({ source }: LeadSummary): Outcome => (source === '(stand)' ? 'tablets' : 'known');

  function take(cells: string[], number: number): Outcome {
    // Vitrine's own export names each lead, whatever else the row holds.
    const id = cellUnder('id', cells, layout).toLowerCase();
    const own = byId.get(id);
    if (own) return known(own);
    const row = readRow(cells, rules);
    if ('cause' in row) {
      plan.problems.push({ ...row, row: number });
      return 'problem';
    }
    if (listed.find(row)) return 'repeated';
    listed.add(row);
    const here = held.find(
      row,
      ({ event, imported }) => !fair || (event ? event === fair : Boolean(imported)),
    );
    if (here) return known(here);
    const earlier = held.find(row);
    if (!earlier && erased.size > 0 && [id, ...contactHashes(row)].some((key) => erased.has(key)))
      return 'erased';
    plan.added.push({ ...row, earlier });
    return earlier ? 'elsewhere' : 'fresh';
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
  author: string;
}

const NOTE_PARTS = new RegExp(`[^]{1,${NOTE_LIMIT}}`, 'gu');

/** The leads of one import. Someone who already has a seller stays with them. */
export function leadsOf(
  { added }: Plan,
  { file, source, fair, owner, author }: ImportChoices,
): Lead[] {
  const [import_id, now] = [newId(), Date.now()];
  const shared = {
    import_id,
    import_file: cutText(file, 200),
    manual_source: source,
    event: fair?.slug,
    event_id: fair?.id,
  };
  return added.map(({ data, at = now, consent, notes, earlier }) => {
    const seller = earlier?.work.owner_id
      ? { id: workText(earlier, 'owner_id'), name: workText(earlier, 'owner') }
      : owner;
    const written = (notes.match(NOTE_PARTS) ?? []).map((text) => noteChange(text, author));
    const lead = unsentLead(
      {
        id: newId(),
        form_id: 'contact',
        data,
        context: { ...shared, marketing_opt_in: consent },
        captured_at: new Date(Math.min(at, now)).toISOString(),
      },
      Object.assign(seller ? ownerChange(seller) : {}, ...written),
    );
    return { ...lead, person_id: earlier && personOf(earlier) };
  });
}
