import { dequal } from 'dequal';
import type { Json } from '../formats/json';
import { type Action, isInEffect, type Patch, patchesOf } from './action';
import { applyPatch, isSameField, isWholeField, overlap } from './patch';

// How the site's unsent actions bear on each other.

/** Whether `later` was made on top of `earlier`, and so has to wait for it. */
export function dependsOn(later: Action, earlier: Action): boolean {
  if (!isInEffect(later) || !isInEffect(earlier)) return false;
  return patchesOf(later).some((patch) =>
    patchesOf(earlier).some((other) => overlap(patch, other)),
  );
}

/** `later` with `earlier` taken out of its base, or undefined if its author had not seen `earlier`. */
function absorb(later: Patch, earlier: Patch): Patch | undefined {
  const change = later.item === undefined ? earlier : { ...earlier, item: undefined };
  if (!dequal(applyPatch(change, later.base), later.base)) return undefined;
  const undo = { ...change, base: change.value, value: change.base };
  return { ...later, base: applyPatch(undo, later.base, 'mine') as Json | undefined };
}

function covers(later: Patch, earlier: Patch): boolean {
  if (!isSameField(later, earlier)) return false;
  return isWholeField(later) || (later.item === earlier.item && later.order === earlier.order);
}

/** Two actions as one, or undefined if they must stay apart. */
function combine(earlier: Action, later: Action): Action | undefined {
  if (earlier.sentFor || later.sentFor || !('patches' in earlier && 'patches' in later)) return;
  // An edit stays out of an earlier Reset, so that discarding the Reset does not discard it too.
  if (earlier.kind === 'replace' && later.kind !== 'replace') return;
  const patches = [...later.patches];
  const others: Patch[] = [];
  for (const patch of earlier.patches.toReversed()) {
    const covering = patches.find((other) => covers(other, patch));
    const absorbed = covering && absorb(covering, patch);
    if (covering && !absorbed) return;
    if (absorbed) patches[patches.indexOf(covering)] = absorbed;
    else others.unshift(patch);
  }
  return { ...later, patches: [...others, ...patches] };
}

/** Drops what changes nothing. */
export function withoutIdlePatches(action: Action): Action | undefined {
  if (action.kind !== 'edit') return action;
  const patches = action.patches.filter(({ base, value }) => !dequal(base, value));
  return patches.length > 0 ? { ...action, patches } : undefined;
}

/** Adds an action to the queue. It takes in the unsent actions whose changes it changes again. */
export function enqueue(queue: readonly Action[], added: Action): Action[] {
  let [rest, action] = [[...queue], added];
  for (const earlier of queue.toReversed()) {
    if (!dependsOn(action, earlier)) continue;
    const awaited = rest.slice(rest.indexOf(earlier) + 1).some((next) => dependsOn(next, earlier));
    const combined = !awaited && combine(earlier, action);
    if (!combined) break;
    [rest, action] = [rest.filter((other) => other !== earlier), combined];
  }
  const last = withoutIdlePatches(action);
  return last ? [...rest, last] : rest;
}

/** The queue once `action` counts as unsent again, and so has folded with what was done since. */
export function withUnsent(queue: readonly Action[], action: Action): Action[] {
  const at = queue.findIndex(({ id }) => id === action.id);
  const unsent = { ...action, sentFor: undefined };
  return queue.slice(at + 1).reduce(enqueue, [...queue.slice(0, at), unsent]);
}
