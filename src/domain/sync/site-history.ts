import { isJsonObject, type JsonObject } from '../formats/json';
import { type Addressed, freeSlug } from '../site/addresses';
import { itemsOf } from '../site/fields/entries';
import type { Patch } from './action';
import { closesDraft, isDraftKey } from './drafts';
import { CONFLICT } from './merge';
import { diff, overlap } from './patch';
import { removedAmong, withRemovedBack } from './removed-pages';
import { applyPatches, breaksRule, keysOf, valuesOf } from './site-actions';
import type { StoredDocuments } from './snapshot';
import type { DocumentVersion } from './version';

// What the history tells about a conflict. Every `history` here is newest first.

/** The version that last changed what a patch is about. */
function lastChange(
  patch: Patch,
  history: readonly DocumentVersion[],
): DocumentVersion | undefined {
  const { key, field } = patch;
  const own = history.filter((version) => version.key === key);
  const read = (version?: DocumentVersion): JsonObject => ({
    [field]: valuesOf(key, version?.value)[field],
  });
  return own.find((version, at) =>
    diff(key, read(own[at + 1]), read(version)).some((other) => overlap(patch, other)),
  );
}

/**
 * The version that an action is in conflict with. `ifMine` is what its winning would write. Much of that
 * is contested by nobody, such as closing a draft, and may have been last saved by the action's own author.
 */
export function opposingVersion(
  asked: readonly Patch[],
  ifMine: readonly Patch[],
  confirmed: StoredDocuments,
  history: readonly DocumentVersion[],
): DocumentVersion | undefined {
  const clashing = asked.filter((patch) => applyPatches(confirmed, [patch]) === CONFLICT);
  // To obey a rule, or to bring back a removed page, winning undoes what someone else did.
  const undone = ifMine.filter((patch) => !asked.some((own) => overlap(own, patch)));
  const contested = [clashing, undone, ifMine]
    .map((patches) => patches.filter(({ key }) => !isDraftKey(key)))
    .find((patches) => patches.length > 0);
  const versions = contested?.map((patch) => lastChange(patch, history));
  return history.find((version) => versions?.includes(version));
}

/** A new page whose address someone else has just taken gets another, so that both pages stay. */
export function withFreeAddress(patch: Patch, confirmed: StoredDocuments): Patch {
  const { key, field, item, base, value } = patch;
  if (item === undefined || base || !isJsonObject(value) || typeof value.slug !== 'string')
    return patch;
  const others = (itemsOf(valuesOf(key, confirmed[key])[field]) as Addressed[]).filter(
    ({ id }) => id !== item,
  );
  if (!others.some(({ slug }) => slug === value.slug)) return patch;
  return { ...patch, value: { ...value, slug: freeSlug(others, value.slug) } };
}

/**
 * The documents if these patches win. Where they break a rule together with someone else's change,
 * winning undoes as little of the document's recent history as it takes to obey the rule.
 */
export function forcePatches(
  asked: readonly Patch[],
  confirmed: StoredDocuments,
  history: readonly DocumentVersion[],
): StoredDocuments {
  const patches = asked.map((patch) => withFreeAddress(patch, confirmed));
  let forced = applyPatches(confirmed, patches, 'mine');
  for (const key of removedAmong(keysOf(patches), confirmed, forced))
    forced = withRemovedBack(forced, key, history);
  for (const key of keysOf(patches)) {
    const obeys = (documents: StoredDocuments): boolean => !breaksRule(key, confirmed, documents);
    if (obeys(forced)) continue;
    const sound = [...history.filter((version) => version.key === key), { value: {} }]
      .map(({ value }) => applyPatches({ [key]: value }, patches, 'mine'))
      .find(obeys);
    if (!sound) continue;
    const rebuilt = (undone: Patch[]): StoredDocuments => ({
      ...forced,
      [key]: applyPatches(confirmed, undone, 'mine')[key] ?? {},
    });
    let needed = diff(key, valuesOf(key, confirmed[key]), valuesOf(key, sound[key]));
    for (const patch of needed.filter((other) => !patches.some((own) => overlap(own, other)))) {
      const without = needed.filter((other) => other !== patch);
      if (obeys(rebuilt(without))) needed = without;
    }
    forced = rebuilt(needed);
  }
  return forced;
}

/** The patches that bring back what a version holds and a replaced database lacks. */
export function lostPatches(lost: DocumentVersion, history: readonly DocumentVersion[]): Patch[] {
  const { key, value, created_at } = lost;
  const current = history.find((version) => version.key === key)?.value;
  return diff(key, valuesOf(key, current), valuesOf(key, value)).filter(
    (patch) => !closesDraft(patch) && (lastChange(patch, history)?.created_at ?? '') <= created_at,
  );
}
