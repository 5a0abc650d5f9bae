import { dayNumber, dayNumberAt } from '../formats/day-numbers';
import { leadsOf } from '../people/person';
import type { LeadSummary, PersonSummary } from '../people/summary';
import { agreedValue } from '../pipeline/deal';
import { lossReasonOf } from '../pipeline/loss-reasons';
import { furthestStage } from '../pipeline/stage-rules';
import { bookingStateOf, isFlagged, ownerOf, stageOf, workText } from '../pipeline/work';

// What the results count, and on which day each thing happened. Days are numbers here.
// `read_period`, in supabase/schemas/38_results_by_day.sql, has the same rules, and tests/db/results.test.ts compares them.

/** The stages that lead to a contract, in order. */
const PATH = ['new', 'contacted', 'meeting', 'cof', 'contract'] as const;

type Step = (typeof PATH)[number];

const NEVER: readonly number[] = [];
const on = (day: number | undefined): readonly number[] => (day === undefined ? NEVER : [day]);

/** Every measure asks about the same person in turn, so the last answer is kept. */
let furthest: { work?: object; place: number } = { place: 0 };

function hasCome(person: PersonSummary, step: Step): boolean {
  const { work } = person;
  if (furthest.work !== work)
    furthest = { work, place: PATH.indexOf(furthestStage(person) as Step) };
  return furthest.place >= PATH.indexOf(step);
}

/** A stage that came in an import says how far they had come, and counts on no day. */
function dayOfMove(
  move: [at: number, stage: string, undated?: true] | undefined,
): number | undefined {
  return move && !move[2] ? dayNumberAt(move[0]) : undefined;
}

function firstMoveTo({ stages }: PersonSummary, stage: Step): number | undefined {
  return dayOfMove(stages?.find(([, to, undated]) => to === stage && !undated));
}

/**
 * The day that they came to this stage or went past it, if that still stands. A COF and a contract have
 * their own dates. Otherwise it is the last time that they crossed the line, since an earlier one was undone.
 */
function reachedOn(person: PersonSummary, step: Step): number | undefined {
  if (step === 'new') return dayNumberAt(person.at);
  if (!hasCome(person, step)) return undefined;
  const { cofDate, contractDate } = person.work;
  const dated = dayNumber(step === 'cof' ? cofDate : step === 'contract' && contractDate);
  if (dated !== undefined) return dated;
  let crossed: number | undefined;
  let wasPast = false;
  for (const move of person.stages ?? []) {
    const place = PATH.indexOf(move[1] as Step);
    if (place < 0) continue;
    const isPast = place >= PATH.indexOf(step);
    if (isPast && !wasPast) crossed = dayOfMove(move) ?? crossed;
    wasPast = isPast;
  }
  return crossed;
}

function lostOn(person: PersonSummary): number | undefined {
  if (stageOf(person) !== 'lost') return undefined;
  return dayOfMove(person.stages?.findLast(([, stage, undated]) => stage === 'lost' && !undated));
}

/**
 * The meetings that they came to, and those agreed on that nobody has said more about, unless they
 * were lost before the day. Someone at the stage with no meeting on record counts when they were moved to it.
 */
function meetingDays(person: PersonSummary): readonly number[] {
  const { work, met, booking, later } = person;
  if (!work.meetingDate && !met && !booking && !later && !hasCome(person, 'meeting')) return NEVER;
  const arranged = dayNumber(work.meetingDate);
  const booked = leadsOf<LeadSummary>(person).filter(
    (lead) =>
      lead.booking && !isFlagged(lead) && ['confirmed', 'attended'].includes(bookingStateOf(lead)),
  );
  const days = met?.filter((day) => day !== arranged) ?? [];
  const add = (day: number | undefined, state: string): void => {
    if (day === undefined) return;
    const isAgreed = state === 'scheduled' || state === 'confirmed';
    if (state === 'attended' || (isAgreed && day <= (lostOn(person) ?? day))) days.push(day);
  };
  add(arranged, workText(person, 'meeting') || 'scheduled');
  for (const lead of booked) add(dayNumber(lead.booking?.date), bookingStateOf(lead));
  if (arranged === undefined && booked.length === 0 && hasCome(person, 'meeting'))
    add(firstMoveTo(person, 'meeting'), 'attended');
  return days;
}

/** Going straight to a contract delivers no COF. */
function cofOn(person: PersonSummary): number | undefined {
  if (!hasCome(person, 'cof')) return undefined;
  return dayNumber(person.work.cofDate) ?? firstMoveTo(person, 'cof');
}

/** The ways in which a measure's people are divided, each giving a person's part. */
export const PARTS = {
  owner: ownerOf,
  state: ({ state }) => (/^[A-Z]{2}$/.test(state) ? state : ''),
  reason: (person) => lossReasonOf(workText(person, 'lostReason')),
  stage: furthestStage,
  value: (person) => (agreedValue(person) === undefined ? '' : 'set'),
} satisfies Record<string, (person: PersonSummary) => string>;

export type Part = keyof typeof PARTS;

interface Rule {
  /** The days on which it happened to a person. */
  days: (person: PersonSummary) => readonly number[];
  parts: readonly Part[];
  /** What a person adds to the figure's amount, given how many times it happened in the period. */
  adds?: (person: PersonSummary, times: number) => number;
  /** The amount is instead the median of these. */
  took?: (person: PersonSummary) => number | undefined;
}

/** Leaving a stage for a later one, and how many days that took. */
function advance(from: Step, to: Step): Rule {
  return {
    days: (person) => on(reachedOn(person, to)),
    parts: [],
    took(person) {
      const [came, left] = [reachedOn(person, from), reachedOn(person, to)];
      return came === undefined || left === undefined ? undefined : Math.max(0, left - came);
    },
  };
}

const RULES = {
  new: { days: (person) => on(reachedOn(person, 'new')), parts: ['owner', 'state'] },
  attempts: {
    days: ({ calls }) => calls ?? NEVER,
    parts: ['owner'],
    adds: (_, times) => times,
  },
  meetings: { days: meetingDays, parts: ['owner'] },
  cofs: { days: (person) => on(cofOn(person)), parts: ['owner'] },
  contracts: {
    days: (person) => on(reachedOn(person, 'contract')),
    parts: ['owner', 'value'],
    adds: (person) => agreedValue(person) ?? 0,
  },
  lost: { days: (person) => on(lostOn(person)), parts: ['owner', 'reason', 'stage'] },
  'past-new': advance('new', 'contacted'),
  'past-contacted': advance('contacted', 'meeting'),
  'past-meeting': advance('meeting', 'cof'),
  'past-cof': advance('cof', 'contract'),
} satisfies Record<string, Rule>;

export type Measure = keyof typeof RULES;

/** The figures that a period is judged by. */
export const HEADLINE = ['new', 'attempts', 'meetings', 'cofs', 'contracts'] as const;

export const MEASURES: Record<Measure, Rule> = RULES;
