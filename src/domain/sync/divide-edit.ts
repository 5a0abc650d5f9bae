import { isJsonObject } from '../formats/json';
import { documentsOf } from '../site/content/registry';
import { pagesOf } from '../site/pages/pages';
import { type Patch, SITE } from './action';
import { CONFLICT } from './merge';
import { isSameField } from './patch';
import { removedAmong } from './removed-pages';
import { singleChanges, valueWithout } from './single-changes';
import { applyPatches, keysOf, mergeIntoSite, newlyBroken } from './site-actions';
import type { StoredDocuments } from './snapshot';

// Here a "change" is a patch of a single field, as `singleChanges` gives them.

function addsItem({ item, base }: Patch): boolean {
  return item !== undefined && base === undefined;
}

/** The changes that overwrite nothing that their author had not seen. */
function unopposed(changes: readonly Patch[], confirmed: StoredDocuments): Patch[] {
  let site = confirmed;
  return changes.filter((change) => {
    const merged = applyPatches(site, [change]);
    if (merged !== CONFLICT) site = merged;
    return merged !== CONFLICT;
  });
}

/** As many of one document's changes as obey its rules together. */
function obeyingRules(key: string, changes: Patch[], confirmed: StoredDocuments): Patch[] {
  const brokenBy = (some: Patch[]): string[] =>
    newlyBroken(key, confirmed, applyPatches(confirmed, some, 'mine'));
  // Taking away comes first, since two changes may be sound only together, as when pages swap addresses.
  let kept = changes;
  for (let broken = brokenBy(kept); broken.length > 0; broken = brokenBy(kept)) {
    const [all, paths] = [kept, broken];
    kept =
      all
        .map((_change, at) => all.toSpliced(at, 1))
        .findLast((fewer) => paths.some((path) => !brokenBy(fewer).includes(path))) ?? [];
  }
  const plus = (added: Patch): Patch[] =>
    changes.filter((change) => change === added || kept.includes(change));
  const fits = (change: Patch): boolean =>
    !kept.includes(change) && brokenBy(plus(change)).length === 0;
  for (let next = changes.find(fits); next; next = changes.find(fits)) kept = plus(next);
  return kept;
}

/** For each new page or section, its list item and the changes to its documents. */
function newParts(changes: readonly Patch[], confirmed: StoredDocuments): Patch[][] {
  const inUse = new Set<string>(documentsOf(confirmed).map(({ key }) => key));
  const unlisted = changes.filter(({ key }) => !inUse.has(key));
  const pages = pagesOf(applyPatches(confirmed, changes, 'mine'));
  return changes.filter(addsItem).map((added) => {
    const page = pages.find(
      ({ listed }) => listed?.list.key === added.key && listed.item.id === added.item,
    );
    const section = isJsonObject(added.value) && added.value.key;
    const isOwn = ({ key }: Patch): boolean =>
      page ? key.startsWith(`content/${page.id}/`) : key === section;
    return [added, ...unlisted.filter(isOwn)];
  });
}

/** The changes that can be published with no choice from their author. */
function uncontested(changes: readonly Patch[], confirmed: StoredDocuments): Set<Patch> {
  const parts = newParts(changes, confirmed);
  let kept = unopposed(changes, confirmed);
  // Holding one change back may leave another unsound.
  for (;;) {
    const keys = keysOf(kept);
    const removed = removedAmong(keys, confirmed, applyPatches(confirmed, kept, 'mine'));
    const byKey = (key: string): Patch[] => kept.filter((change) => change.key === key);
    const sound = new Set(
      keys.flatMap((key) =>
        removed.includes(key) ? [] : obeyingRules(key, byKey(key), confirmed),
      ),
    );
    const incomplete = parts.filter((part) => part.some((change) => !sound.has(change)));
    for (const change of incomplete.flat()) sound.delete(change);
    if (sound.size === kept.length) return sound;
    kept = kept.filter((change) => sound.has(change));
  }
}

/** An item that follows a new one which is held back takes that one's place. */
function placedWithout(patch: Patch, heldBack: readonly Patch[]): Patch {
  const neighbour = heldBack.find(
    (other) => addsItem(other) && isSameField(other, patch) && other.item === patch.after,
  );
  if (!neighbour) return patch;
  const others = heldBack.filter((other) => other !== neighbour);
  return placedWithout({ ...patch, after: neighbour.after }, others);
}

/**
 * Divides an edit that is in conflict into the rest, which merges with the site as it is, and what its
 * author has to decide. A contested field keeps the base that they saw, so editing it again is still a conflict.
 */
export function divideEdit(
  patches: readonly Patch[],
  confirmed: StoredDocuments,
): { rest: Patch[]; contested: Patch[] } {
  const divided = patches.map((patch) => ({ patch, changes: singleChanges(patch) }));
  const kept = uncontested(
    divided.flatMap(({ changes }) => changes),
    confirmed,
  );
  const rest: Patch[] = [];
  const contested: Patch[] = [];
  for (const { patch, changes } of divided) {
    const held = changes.filter((change) => !kept.has(change));
    if (held.length === 0) rest.push(placedWithout(patch, contested));
    else if (held.length === changes.length) contested.push(patch);
    else {
      const between = valueWithout(patch, held);
      rest.push({ ...patch, value: between });
      contested.push({ ...patch, base: between });
    }
  }
  // A rest that did not merge would be sent and divided for ever.
  const merges = mergeIntoSite({ kind: 'edit', target: SITE, patches: rest }, confirmed);
  return merges === CONFLICT ? { rest: [], contested: [...patches] } : { rest, contested };
}
