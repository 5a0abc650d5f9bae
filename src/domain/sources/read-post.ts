// A post is read as one row of an import. Nobody sees a preview, so only a person who cannot be reached makes it fail.
import { guessTargets } from '../import/columns.ts';
import { readDate } from '../import/dates.ts';
import { readRow, type Row, type RowProblem } from '../import/read-row.ts';
import { DEAL_TARGETS, REPEATABLE, type Target } from '../import/targets.ts';
import type { Field, Mapping, Post, PostReading } from './post.ts';

/** A source only adds leads: it sets no stage or owner, and its own name is their origin. */
const NOT_FOR_POSTS: readonly string[] = [...DEAL_TARGETS, 'source', 'id'];

/** Senders often put their own credentials among the fields, and sellers read the note. */
const CREDENTIAL = /token|secret|senha|passw|api.?key|authorization/i;

const DAY_MS = 86_400_000;
/** Midnight in São Paulo, in a day's milliseconds. */
const MIDNIGHT = 3 * 3_600_000;

export function suitsPosts(target: Target): boolean {
  return !NOT_FOR_POSTS.includes(target);
}

/** What each field is read as. An admin's choice wins, and takes that target away from a guess. */
export function targetsOf(fields: readonly Field[], mapping: Mapping): (Target | undefined)[] {
  const chosen = fields.map(([name]) =>
    Object.hasOwn(mapping, name) ? mapping[name] : CREDENTIAL.test(name) ? 'ignored' : undefined,
  );
  const open = fields.map((field, at): Field => (chosen[at] === undefined ? field : ['', '']));
  const guessed = guessTargets(
    open.map(([name]) => name),
    [open.map(([, value]) => value)],
  );
  return guessed.map((guess, at) => {
    const isTaken = guess && !REPEATABLE.includes(guess) && chosen.includes(guess);
    const target = (chosen[at] ?? (isTaken ? undefined : guess)) as Target | undefined;
    return target && suitsPosts(target) ? target : undefined;
  });
}

/** A cell that cannot be used as its target goes to the note. */
function readFields(fields: readonly Field[], mapping: Mapping, now: number): Row | RowProblem {
  const [titles, cells] = [fields.map(([name]) => name), fields.map(([, value]) => value)];
  const targets = targetsOf(fields, mapping);
  // A post is about now, which settles whether 01/02 is in January or in February.
  const inEnglish = readDate(cells[targets.indexOf('date')] ?? '', { monthFirst: true, now });
  const monthFirst = inEnglish !== undefined && Math.abs(now - inEnglish) < 2 * DAY_MS;
  for (;;) {
    const row = readRow(cells, { firstRow: 0, titles, targets, keepRest: true, monthFirst, now });
    if (!('cause' in row) || row.column === undefined || !targets[row.column]) return row;
    targets[row.column] = undefined;
  }
}

/** Today's date with no hour says less than the time that the post came. */
function timeOf({ at }: Row, now: number): string | undefined {
  const isBareToday = at !== undefined && at % DAY_MS === MIDNIGHT && now - at < DAY_MS;
  return at === undefined || isBareToday ? undefined : new Date(at).toISOString();
}

/** `now` is when the post came. */
export function readPost(post: Post, mapping: Mapping, now: number): PostReading {
  const { fields = [], context } = post;
  if (post.broken) return { name: '', problem: { cause: 'broken', value: '' } };
  const row = readFields(fields, mapping, now);
  if ('cause' in row) {
    const targets = targetsOf(fields, mapping);
    const names = (['name', 'lastName'] as const).map((part) => fields[targets.indexOf(part)]?.[1]);
    return { name: names.join(' ').trim(), problem: { cause: row.cause, value: row.value } };
  }
  return {
    name: row.name,
    lead: {
      data: row.data,
      context: { ...row.context, ...context },
      note: row.notes,
      captured_at: post.at ?? timeOf(row, now),
    },
  };
}
