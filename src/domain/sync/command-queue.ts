import type { JsonObject } from '../formats/json';
import { isWorkField } from '../people/person';
import { type Change, type Command, isChange, isErasure, leadAddedBy } from '../pipeline/commands';
import { differing, fieldsWhere } from '../pipeline/work';
import { type Action, type CommandAction, isCommand, isInEffect } from './action';

// How the commands that wait on one person bear on each other. None folds into another, because each is
// a dated step in the timeline. Only a change and its undo cancel out.

/** What an unset spam flag means depends on its lead, so setting one always counts as a change. */
function changedFields(wanted: JsonObject, seen: JsonObject): string[] {
  return differing(wanted, { work: seen, suspected_spam: !wanted.spam });
}

/** What a command records, as the names of fields. `note` and `call` stand for an entry. */
export function fieldsOf(given: Command): string[] {
  if (isChange(given)) return changedFields(given.args, given.seen);
  if (given.command === 'propose') return Object.keys(given.args);
  return given.command === 'add_note' ? ['note'] : given.command === 'log_call' ? ['call'] : [];
}

/** Whether it is work on the person, and so a reason to keep them. */
export function isWork(given: Command): boolean {
  return fieldsOf(given).some(isWorkField);
}

/** It changes who the person is, so nothing may pass it. */
function isAboutWholePerson(given: Command): boolean {
  const { command } = given;
  return (
    ['join', 'split', 'undo_import', 'repeat_erasure'].includes(command) ||
    isErasure(given) ||
    leadAddedBy(given) !== undefined
  );
}

/** Whether `later` was made on top of `earlier`, and so has to wait for it. Both are about one person. */
export function waitsFor(later: CommandAction, earlier: CommandAction): boolean {
  if (!isInEffect(later) || !isInEffect(earlier)) return false;
  if (isAboutWholePerson(later) || isAboutWholePerson(earlier)) return true;
  if (later.command === 'take_back') return later.args.activity === earlier.id;
  return (
    isChange(later) &&
    isChange(earlier) &&
    Object.keys(later.args).some((field) => field in earlier.args)
  );
}

/** A change, and the later ones in `queue` that were made on top of it. */
export function chainFrom(first: CommandAction, queue: readonly Action[]): CommandAction[] {
  const chain = [first];
  for (const action of queue.slice(queue.findIndex(({ id }) => id === first.id) + 1)) {
    if (isCommand(action) && isChange(action) && chain.some((step) => waitsFor(action, step)))
      chain.push(action);
  }
  return chain;
}

/** What a chain of changes comes to, and what its author saw before it. */
export function sumOf(chain: readonly CommandAction[]): { wanted: JsonObject; seen: JsonObject } {
  const changes = chain.filter(isChange);
  return {
    wanted: Object.assign({}, ...changes.map(({ args }) => args)),
    seen: Object.assign({}, ...changes.map(({ seen }) => seen).reverse()),
  };
}

/** Whether these changes end where they began. */
export function comesToNothing(chain: readonly CommandAction[]): boolean {
  const { wanted, seen } = sumOf(chain);
  return changedFields(wanted, seen).length === 0;
}

/** Whether `later`'s author saw what `earlier` set. They did not if it was giving way to a colleague's value. */
function buildsOn(later: Change, earlier: Change): boolean {
  const shared = fieldsWhere(later.seen, (field) => field in earlier.args);
  return differing(shared, { work: earlier.args, suspected_spam: false }).length === 0;
}

/** Adds a command to its target's queue. If it undoes a change that has not been sent, both go. */
export function enqueueCommand(queue: readonly Action[], added: CommandAction): Action[] {
  const last = queue.filter(isCommand).findLast((earlier) => waitsFor(added, earlier));
  const undoes =
    last &&
    !last.sentFor &&
    isChange(last) &&
    isChange(added) &&
    buildsOn(added, last) &&
    comesToNothing([last, added]);
  return undoes ? queue.filter((action) => action !== last) : [...queue, added];
}

/**
 * The queue once `done` has turned out to change nothing, because a colleague set those fields first. The next
 * change to them was made without knowing that, so it now counts as made over what `done`'s author saw.
 */
export function withoutIdle(queue: readonly Action[], done: CommandAction): Action[] {
  const [, next] = isChange(done) ? chainFrom(done, queue) : [];
  return queue.flatMap((action) => {
    if (action.id === done.id) return [];
    if (action !== next || !isChange(next) || !isChange(done) || !buildsOn(next, done))
      return action;
    const seen = { ...next.seen, ...fieldsWhere(done.seen, (field) => field in next.seen) };
    const rebased = { ...next, seen };
    return comesToNothing([rebased]) ? [] : rebased;
  });
}
