import type { JsonObject } from '../formats/json';
import { brokenRules } from '../site/content/problems';
import { findDocument } from '../site/content/registry';
import { readDocument } from '../site/fields/document';
import { type Action, type Intent, isInEffect, type Patch, patchesOf } from './action';
import { CONFLICT, type Preference } from './merge';
import { applyPatch, diff, isWholeField } from './patch';
import { removedAmong } from './removed-pages';
import type { StoredDocuments } from './snapshot';

/** A document as the editor shows it. One that only a later release knows is taken as it is stored. */
export function valuesOf(key: string, stored: JsonObject | undefined): JsonObject {
  const definition = findDocument(key);
  return definition ? readDocument(definition, stored) : (stored ?? {});
}

export function keysOf(patches: readonly Patch[]): string[] {
  return [...new Set(patches.map(({ key }) => key))];
}

export function applyPatches(
  documents: StoredDocuments,
  patches: readonly Patch[],
  prefer: Preference,
): StoredDocuments;
export function applyPatches(
  documents: StoredDocuments,
  patches: readonly Patch[],
): StoredDocuments | typeof CONFLICT;
export function applyPatches(
  documents: StoredDocuments,
  patches: readonly Patch[],
  prefer?: Preference,
): StoredDocuments | typeof CONFLICT {
  const result = { ...documents };
  for (const key of keysOf(patches)) {
    const held = valuesOf(key, documents[key]);
    const changed: JsonObject = {};
    for (const patch of patches.filter((other) => other.key === key)) {
      const current = changed[patch.field] ?? held[patch.field];
      // A field that was never written holds a default, which nobody chose and a release may change.
      const unwritten = (changed[patch.field] ?? documents[key]?.[patch.field]) === undefined;
      const merged = applyPatch(
        patch,
        unwritten && isWholeField(patch) ? patch.base : current,
        prefer,
      );
      if (merged === CONFLICT) return CONFLICT;
      changed[patch.field] = merged ?? null;
    }
    result[key] = { ...documents[key], ...changed };
  }
  return result;
}

/** Confirmed documents with this device's actions over them. This is why a pull cannot erase one. */
export function overlayDocuments(
  confirmed: StoredDocuments,
  actions: readonly Action[],
): StoredDocuments {
  return applyPatches(confirmed, actions.filter(isInEffect).flatMap(patchesOf), 'mine');
}

/** The patches that turn `before` into `after`. */
export function diffDocuments(before: StoredDocuments, after: StoredDocuments): Patch[] {
  return Object.keys(after)
    .filter((key) => after[key] !== before[key])
    .flatMap((key) => {
      const was = valuesOf(key, before[key]);
      const written = Object.entries(after[key] ?? {}).filter(
        ([field, value]) => value !== before[key]?.[field],
      );
      return diff(key, was, Object.fromEntries(written));
    });
}

/** The paths at which `after` breaks a rule of the document that `before` did not break already. */
export function newlyBroken(
  key: string,
  before: StoredDocuments,
  after: StoredDocuments,
): string[] {
  const definition = findDocument(key);
  if (!definition) return [];
  const paths = (documents: StoredDocuments): string[] =>
    brokenRules(definition, documents[key]).map(({ path }) => path);
  const known = paths(before);
  return paths(after).filter((path) => !known.includes(path));
}

/** Two saves that are each sound can break a rule together, as with a range that then ends below its start. */
export function breaksRule(key: string, before: StoredDocuments, after: StoredDocuments): boolean {
  return newlyBroken(key, before, after).length > 0;
}

/**
 * Divides a replacement into what it can do to the documents as they are now, and the patches that
 * it holds back because they would destroy something that its author had not seen.
 */
export function spareChanges(
  patches: readonly Patch[],
  confirmed: StoredDocuments,
): { result: StoredDocuments; heldBack: Patch[] } {
  const result = applyPatches(confirmed, patches, 'theirs');
  const wanted = applyPatches(confirmed, patches, 'mine');
  for (const { key, field, value } of patches.filter(isWholeField)) {
    wanted[key] = { ...wanted[key], [field]: value };
  }
  for (const key of keysOf(patches)) {
    if (breaksRule(key, confirmed, result)) result[key] = confirmed[key] ?? {};
  }
  return { result, heldBack: diffDocuments(result, wanted) };
}

/** The documents after an action, or `CONFLICT` if its author has something to decide first. */
export function mergeIntoSite(
  intent: Intent,
  confirmed: StoredDocuments,
): StoredDocuments | typeof CONFLICT {
  const patches = patchesOf(intent);
  if (intent.kind === 'replace') {
    const { result, heldBack } = spareChanges(patches, confirmed);
    return heldBack.length > 0 ? CONFLICT : result;
  }
  const merged = applyPatches(confirmed, patches);
  const broken =
    merged === CONFLICT ||
    keysOf(patches).some((key) => breaksRule(key, confirmed, merged)) ||
    removedAmong(keysOf(patches), confirmed, merged).length > 0;
  return broken ? CONFLICT : merged;
}

/** The fields that differ, by document: what the server is asked to write. */
export function fieldsToWrite(before: StoredDocuments, after: StoredDocuments): StoredDocuments {
  const written: StoredDocuments = {};
  for (const { key, field } of diffDocuments(before, after)) {
    written[key] = { ...written[key], [field]: after[key]?.[field] };
  }
  return written;
}
