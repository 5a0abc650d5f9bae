import { dayOf } from '../formats/time';
import { knownValues, valueLabel } from '../people/labels';
import { NOTE_LIMIT } from '../pipeline/activities';
import { readDealAmount } from '../pipeline/deal';
import { isClosing, type Stage } from '../pipeline/work';
import { cellText, isYes } from './cells';
import { readDate } from './dates';
import type { Deal, DealRules, Fact } from './deal';
import { Reading } from './deal-reading';
import { guessStage, matchKey } from './matches';
import type { Row, RowRules } from './read-row';
import { type DealTarget, ORIGIN_TARGETS } from './targets';

const ANSWERS = [
  'investmentAmount',
  'investment',
  'investmentTime',
  'paymentMethod',
  'interestType',
] as const;
const MATCHED: readonly DealTarget[] = ['stage', 'status', 'lostFrom', 'owner'];
const MAX_ANSWER = 120;

/** The rows of a plain list all share this one. */
const NO_DEAL: Deal = {
  work: {},
  answers: {},
  context: {},
  hasStage: false,
  heading: [],
  facts: [],
  isUnmatched: false,
};

/** What a system writes in a cell that does not apply. */
const isNo = (cell = ''): boolean =>
  /^(?:n|nao(?: (?:se aplica|ha|tem|houve|perdid[oa]))?|no|nenhuma?|nada|sem(?: motivo)?|not applicable|false|falso|0)\.?$/.test(
    matchKey(cell),
  );

/** The value that has this label, in either language. */
function valueNamed(field: string, text: string): string | undefined {
  const key = matchKey(text);
  return knownValues(field).find((value) =>
    [value, valueLabel(field, value, 'pt'), valueLabel(field, value, 'en')]
      .map(matchKey)
      .includes(key),
  );
}

/** "Won" or "lost" overrules the stage. A row with neither is as far on as its dates and its reason show. */
function takeStage(reading: Reading): Stage | undefined {
  const { cells, rules, kept } = reading;
  const [named, status, from] = (['stage', 'status', 'lostFrom'] as const).map((target) =>
    reading.matched(target, rules.stages),
  );
  const losses = ['lostReason', 'lostDate'] as const;
  for (const target of losses) if (isNo(cells[target])) kept.set(target, {});
  const shown =
    (reading.past('contractDate') && 'contract') ||
    (losses.some((target) => cells[target] && !kept.has(target)) && 'lost') ||
    (reading.past('cofDate') && 'cof');
  const stage = (isClosing(status) ? status : (named ?? status)) ?? (shown || undefined);
  const before = [from, named].find((other) => other && !isClosing(other));
  if (stage && stage !== 'new') reading.work.stage = stage;
  if (stage === 'lost' && before) reading.work.lostFrom = before;

  // The other system's own word for a stage says more than ours, so the note keeps it.
  for (const [target, match] of [
    ['stage', named],
    ['status', status],
    ['lostFrom', from],
  ] as const) {
    if (!match || guessStage(cells[target] ?? '') !== match) continue;
    if (match === 'new') kept.set(target, {});
    else if (match === stage) kept.set(target, { stage });
    else if (match === reading.work.lostFrom) kept.set(target, { lostFrom: match });
  }
  return stage;
}

function takeOwner(reading: Reading): void {
  const owner = reading.matched('owner', reading.rules.owners);
  if (typeof owner === 'object') reading.set('owner', { owner_id: owner.id, owner: owner.name });
  if (owner === 'name')
    reading.take('owner', (name) => (name.length > MAX_ANSWER ? undefined : name));
}

/** A cell that only says yes counts from today. */
function takeOptOut(reading: Reading): void {
  const { cells, rules, kept } = reading;
  const at = isYes(cells.optedOutAt ?? '')
    ? readDate(dayOf(rules.now), rules)
    : reading.past('optedOutAt');
  if (at)
    reading.set('optedOutAt', { optedOutAt: new Date(Math.min(at, rules.now)).toISOString() });
  // Someone who is here already may have opted out at another time, which needs no note.
  if (at || isNo(cells.optedOutAt)) kept.set('optedOutAt', {});
}

const lineOf = ({ titles }: RowRules, column: number, cell: string): string =>
  [titles[column], cell].filter(Boolean).join(': ');

function headingOf(row: readonly string[], rules: RowRules): string[] {
  return (['stage', 'status', 'date'] as const).flatMap((target) => {
    const column = rules.targets.indexOf(target);
    const cell = cellText(row[column]).replace(/\s+/g, ' ');
    return cell ? lineOf(rules, column, cell) : [];
  });
}

/** The cells about the deal and its origin, in the order of their columns. */
function factsOf({ cells, kept, rules }: Reading, context: Row['context']): Fact[] {
  return rules.targets.flatMap((target, column): Fact | [] => {
    if (target === 'source' || target === 'campaign') {
      const cell = context[ORIGIN_TARGETS[target]];
      return cell ? { line: lineOf(rules, column, cell), keptIn: 'lead' } : [];
    }
    const field = target as DealTarget;
    const [cell, keptIn] = [cells[field], kept.get(field)];
    return cell
      ? { line: lineOf(rules, column, cell), keptIn, isUnread: !keptIn && !MATCHED.includes(field) }
      : [];
  });
}

/** Puts each of a row's cells about the deal in its field. What cannot be read is left for the note. */
export function readDeal(
  { deal: cells, context, at }: Row,
  row: readonly string[],
  rules: RowRules & DealRules,
): Deal {
  if (Object.keys(cells).length === 0 && !context.source_name && !context.utm_campaign)
    return NO_DEAL;
  const reading = new Reading(cells, rules);
  const { work, kept } = reading;
  const text = (cell: string): string | undefined => (cell.length > NOTE_LIMIT ? undefined : cell);

  const stage = takeStage(reading);
  takeOwner(reading);
  takeOptOut(reading);
  reading.take('dealValue', readDealAmount);
  reading.take('capital', readDealAmount);
  reading.take('temperature', (cell) => valueNamed('temperature', cell));
  if (isYes(cells.spam ?? '')) reading.set('spam', { spam: true });
  else if (isNo(cells.spam)) kept.set('spam', {});
  reading.takeStep('nextAction', 'nextActionTime');
  reading.takeStep('meetingDate', 'meetingTime');
  if (work.meetingDate) {
    work.meeting = 'scheduled';
    reading.take('meeting', (cell) => valueNamed('meeting', cell));
    reading.take('meetingPlace', text);
  }

  // A COF may be planned for a later day.
  reading.take('cofDate', (cell) => {
    const day = readDate(cell, rules);
    return day && dayOf(day);
  });
  for (const target of ['closeDate', 'contractDate'] as const) {
    const signed = (target === 'contractDate' || stage === 'contract') && reading.past(target);
    if (signed) reading.set(target, { contractDate: dayOf(signed) });
  }
  const paid = reading.past('preContractDate');
  if (paid) reading.set('preContractDate', { preContractDate: dayOf(paid) });
  const lostOn = cells.lostDate ? 'lostDate' : 'closeDate';
  const lostAt = stage === 'lost' ? reading.past(lostOn) : undefined;
  if (lostAt) kept.set(lostOn, { stage });
  if (stage === 'lost') reading.take('lostReason', text);
  // The wait is counted from the arrival, so without that it would seem to have been none.
  const tried = at !== undefined && reading.past('firstContactAt');
  if (tried) reading.set('firstContactAt', { firstContactAt: new Date(tried).toISOString() });

  const answers: Deal['answers'] = {};
  for (const name of ANSWERS) {
    const answer = cells[name];
    if (!answer || answer.length > MAX_ANSWER) continue;
    answers[name] = valueNamed(name, answer) ?? answer;
    kept.set(name, 'lead');
  }
  function named<Item extends { name: string }>(
    target: DealTarget,
    items: readonly Item[],
  ): Item | undefined {
    const cell = cells[target];
    const item = cell ? items.find(({ name }) => matchKey(name) === matchKey(cell)) : undefined;
    if (item) kept.set(target, 'lead');
    return item;
  }
  const [model, fair] = [named('model', rules.models), named('fair', rules.fairs)];

  const days = (['firstContactAt', 'meetingDate', 'cofDate', 'contractDate'] as const)
    .map((target) => reading.past(target))
    .concat(lostAt, isClosing(stage) ? reading.past('closeDate') : undefined)
    .filter((day) => day !== undefined);
  const since = days.length > 0 ? Math.min(...days) : undefined;
  return {
    work,
    answers,
    context: {
      ...(model && { model: model.id }),
      ...(fair && { event: fair.slug, event_id: fair.id }),
    },
    lostAt,
    since,
    at: at ?? since,
    hasStage: stage !== undefined,
    heading: headingOf(row, rules),
    facts: factsOf(reading, context),
    isUnmatched: reading.isUnmatched,
  };
}
