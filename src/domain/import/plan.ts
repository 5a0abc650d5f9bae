import type { JsonObject } from '../formats/json';
import { pause } from '../pause';
import { isErased } from '../people/erased';
import { Directory, nameWords } from '../people/matching';
import { leadsOf } from '../people/person';
import { type LeadSummary, type PersonSummary, searchable } from '../people/summary';
import { isOptedOut } from '../pipeline/opt-out';
import { isTrashed, workText } from '../pipeline/work';
import { cellText } from './cells';
import type { Layout } from './columns';
import type { DateRules } from './dates';
import { type Deal, type DealRules, linesLeft, mergedDeal } from './deal';
import { notesIn } from './imported-lead';
import { type OtherStage, otherStage, proposalOf } from './other-stages';
import { isExportFiller } from './own-export';
import { readDeal } from './read-deal';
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
  | { cause: 'known' | 'repeated' | 'erased'; value: string; stages?: OtherStage }
);

export interface KnownPeople {
  /** Newest first. */
  people: PersonSummary[];
  /** Of those who asked to be erased: their leads' ids, and the hashes that were kept. */
  erased: Set<string>;
}

/** A row that adds a lead. One of someone who is known from elsewhere comes with that `person`. */
export type AddedRow = Omit<Row, 'deal'> & { deal: Deal; person?: PersonSummary };

/** What importing a sheet would do. */
export interface Plan {
  counts: Record<Outcome, number>;
  added: AddedRow[];
  /** The notes of rows whose person is here already, and lacks them. */
  notes: Map<PersonSummary, string[]>;
  /** Those who are here already, and at another stage in the list. */
  otherStages: PersonSummary[];
  /** What their timelines will offer. */
  proposals: Map<PersonSummary, JsonObject>;
  /** Those who are here already and, by a row that adds no lead, want no more contact, each with since when. */
  optOuts: Map<PersonSummary, string>;
  leftOut: LeftOut[];
  /** A row that it would use names a stage or an owner that has yet to be matched. */
  isUnmatched: boolean;
}

export interface PlanInput extends DealRules, Omit<DateRules, 'now'> {
  rows: string[][];
  layout: Layout;
  keepRest: boolean;
  /** The fair's id, or empty. */
  fair: string;
}

const SLICE_MS = 30;

/** Gives a row what its repeat adds: a fuller name, the answers that it lacks, and other notes. */
function absorb(kept: AddedRow, repeat: AddedRow): void {
  if (nameWords(repeat.name).length > nameWords(kept.name).length) kept.name = repeat.name;
  const others = (['phone', 'email'] as const).flatMap((field) =>
    kept[field] && repeat[field] && kept[field] !== repeat[field] ? String(repeat.data[field]) : [],
  );
  kept.phone ||= repeat.phone;
  kept.email ||= repeat.email;
  kept.at ??= repeat.at;
  kept.data = { ...repeat.data, ...kept.data, ...(kept.name && { name: kept.name }) };
  kept.deal = mergedDeal(kept.deal, repeat.deal);
  const added = [...others, repeat.notes].filter((text) => !kept.notes.includes(text));
  kept.notes = [kept.notes, ...added].filter(Boolean).join('\n');
}

/** Works in short slices, so that the page stays responsive. `onProgress` may throw to stop it. */
export async function planImport(
  { rows, layout, fair, ...choices }: PlanInput,
  { people, erased }: KnownPeople,
  now: number,
  onProgress: (done: number) => void,
): Promise<Plan> {
  const rules = { ...layout, ...choices, now };
  const counts = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Plan['counts'];
  const plan: Plan = {
    counts,
    added: [],
    notes: new Map(),
    otherStages: [],
    proposals: new Map(),
    optOuts: new Map(),
    leftOut: [],
    isUnmatched: false,
  };
  const [held, listed] = [new Directory<PersonSummary>(), new Directory<AddedRow>()];
  const byId = new Map<string, PersonSummary>();
  /** The deals of those who are here already, each person's rows together. */
  const deals = new Map<PersonSummary, Deal>();
  let sliceEnds = 0;
  async function rest(done: number): Promise<void> {
    await pause();
    onProgress(done);
    sliceEnds = performance.now() + SLICE_MS;
  }
  for (const person of people.toReversed()) {
    if (performance.now() > sliceEnds) await rest(0);
    if (!isTrashed(person)) held.add(person);
    for (const { id } of leadsOf<LeadSummary>(person)) byId.set(id, person);
  }

  /** A row changes nothing of someone who is here, so whatever else it says of them goes in a note. */
  function keepNotes(person: PersonSummary, { notes, deal }: AddedRow, here: LeadSummary): void {
    const kept = plan.notes.get(person) ?? [];
    const isLacked = (text: string): boolean =>
      !kept.some((note) => note.includes(text)) && !person.words.includes(searchable(text));
    const matters = (line: string): boolean => !isExportFiller(line, layout.titles);
    const lines = linesLeft(deal, person.work, Boolean(here.imported)).filter(matters);
    const written = notes.split('\n').filter(matters).join('\n');
    const lacked = [notesIn(written).filter(isLacked).join(''), ...lines.filter(isLacked)];
    const added = notesIn(lacked.filter(Boolean).join('\n'));
    if (added.length > 0) plan.notes.set(person, [...kept, ...added]);
  }

  function take(cells: string[], number: number): Outcome {
    // Vitrine's own export names each person, whatever else the row holds.
    const id = cellUnder('id', cells, layout).toLowerCase();
    const own = byId.get(id);
    const read = readRow(cells, rules);
    function known(person: PersonSummary, { source }: LeadSummary, deal?: Deal): Outcome {
      if (deal && isOptedOut(deal) && !isOptedOut(person))
        plan.optOuts.set(person, workText(deal, 'optedOutAt'));
      const stages = deal && otherStage(person, deal);
      plan.leftOut.push({
        row: number,
        cause: 'known',
        value: person.name,
        ...(stages && { stages }),
      });
      return source === '(stand)' ? 'tablets' : 'known';
    }
    if ('cause' in read) {
      if (own) return known(own, own);
      plan.leftOut.push({ ...read, row: number });
      return 'problem';
    }
    const [person, deal] = [own ?? held.match(read), readDeal(read, cells, rules)];
    if (person && deal.hasStage) {
      const other = deals.get(person);
      deals.set(person, other ? mergedDeal(other, deal) : deal);
    }
    if (own) return known(own, own, deal);
    const row: AddedRow = { ...read, deal, person };
    plan.isUnmatched ||= deal.isUnmatched;
    const itsFair = deal.context.event_id ?? fair;
    const here =
      person &&
      leadsOf<LeadSummary>(person).find(
        ({ event, imported }) => !itsFair || (event ? event === itsFair : imported),
      );
    if (person && here) {
      keepNotes(person, row, here);
      return known(person, here, deal);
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
    listed.add(row);
    plan.added.push(row);
    return person ? 'elsewhere' : 'fresh';
  }

  // Lists that were joined repeat their titles.
  const repeatsTitles = (cells: string[]): boolean =>
    layout.titles.length > 0 && layout.titles.every((title, at) => title === cellText(cells[at]));
  for (const [at, cells] of rows.entries()) {
    if (performance.now() > sliceEnds) await rest(at / rows.length);
    if (at >= layout.firstRow && isFilled(cells) && !repeatsTitles(cells))
      counts[take(cells, at + 1)] += 1;
  }
  const joined = new Set(plan.added.map(({ person }) => person));
  for (const [person, deal] of deals) {
    if (!otherStage(person, deal)) continue;
    plan.otherStages.push(person);
    // A list that has nothing new to say of them has made its offer before.
    const proposal = (plan.notes.has(person) || joined.has(person)) && proposalOf(deal);
    if (proposal) plan.proposals.set(person, proposal);
  }
  return plan;
}
