// A post is read as one row of an import. Nobody sees a preview, so only a person who cannot be reached makes it fail.
import { guessTargets, type Layout } from '../import/columns.ts';
import { readDate } from '../import/dates.ts';
import { readRow, type Row, type RowProblem } from '../import/read-row.ts';
import { DEAL_TARGETS, REPEATABLE, type Target } from '../import/targets.ts';
import { titleWords } from '../import/title-words.ts';
import type { Field, Mapping, Post, PostReading } from './post.ts';

/** A source only adds leads: it sets no stage or owner, and its own name is their origin. */
const NOT_FOR_POSTS: readonly string[] = [...DEAL_TARGETS, 'source', 'id'];

/** Senders often put their own credentials among the fields, and sellers read the note. */
const CREDENTIAL = /\b(?:token|secret|senha|password|api ?key|authorization|cookie)\b|^headers /;

const DAY_MS = 86_400_000;
/** An older date is of something else, such as a birth. */
const OLDEST_MS = 5 * 365 * DAY_MS;
/** Midnight in São Paulo, in a day's milliseconds. */
const MIDNIGHT = 3 * 3_600_000;

export function suitsPosts(target: Target): boolean {
  return !NOT_FOR_POSTS.includes(target);
}

/** A CRM posts when it first met the person, and when they last wrote. The post is about the last. */
function takeLatestDate(fields: readonly Field[], targets: Layout['targets']): void {
  const times = fields.map(([name, value], at) => {
    const isDate = targets[at] === 'date' || /\.created_?at$/i.test(name);
    return (isDate && readDate(value, { monthFirst: false, now: Date.now() })) || 0;
  });
  const latest = times.indexOf(Math.max(1, ...times));
  if (latest < 0) return;
  if (targets.includes('date')) targets[targets.indexOf('date')] = undefined;
  targets[latest] = 'date';
}

/** What each field is read as. An admin's choice wins, and takes that target away from a guess. */
export function targetsOf(fields: readonly Field[], mapping: Mapping): Layout['targets'] {
  const chosen = fields.map(([name]) =>
    Object.hasOwn(mapping, name)
      ? mapping[name]
      : CREDENTIAL.test(titleWords(name))
        ? 'ignored'
        : undefined,
  );
  const open = fields.map((field, at): Field => (chosen[at] === undefined ? field : ['', '']));
  const guessed = guessTargets(
    open.map(([name]) => name),
    [open.map(([, value]) => value)],
  );
  if (!chosen.includes('date')) takeLatestDate(open, guessed);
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
  const rules = { firstRow: 0, titles, targets, keepRest: true, monthFirst, now };
  const first = readRow(cells, rules);
  for (let row = first; ; row = readRow(cells, rules)) {
    if (!('cause' in row) && (row.at ?? now) > now - OLDEST_MS) return row;
    const column = 'cause' in row ? row.column : targets.indexOf('date');
    // The first problem says more: a phone with no area code, and not "no phone".
    if (column === undefined || !targets[column]) return 'cause' in first ? first : row;
    targets[column] = undefined;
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
