import { overlayDocuments } from '../../../src/domain/sync/site-actions';
import { readSite } from '../../../src/store/documents/documents';
import { readDrafts } from '../../../src/store/documents/drafts';
import { changedCells, siteCells } from './cells';

/** What a member is shown of the site, and what their device holds of the server's. */
export const screenOf = ({ db }) =>
  db.transaction('r', [db.meta, db.actions, db.versions], () => readScreen(db));

async function readScreen(db) {
  const [[confirmed, actions], drafts, versions] = await Promise.all([
    readSite(db),
    readDrafts(db),
    db.versions.where('key').startsWith('drafts/').toArray(),
  ]);
  const documents = overlayDocuments(confirmed, actions);
  const pulledDrafts = versions.map(({ key, value }) => ({ id: key.split('/')[1], ...value }));
  return {
    documents,
    drafts,
    shown: siteCells(documents, drafts),
    confirmed: siteCells(confirmed, pulledDrafts),
  };
}

/**
 * Makes a move of a gesture, which is given the screen and gives false if it finds nothing to act on.
 * `coversAll` says that it looks at the whole site.
 */
export const gesture = (act) => async (world, member) => {
  const before = await screenOf(member);
  const result = await act(world, member, before);
  if (result === false) return false;
  const after = await screenOf(member);
  const covered = result?.coversAll ? [...before.shown.keys(), ...before.confirmed.keys()] : [];
  world.ledger.see(member.name, before.confirmed, [
    ...changedCells(before.shown, after.shown),
    ...covered,
  ]);
  for (const { shown } of [before, after]) world.ledger.see(member.name, shown, covered);
  world.ledger.ask(member.name, before.shown, after.shown, before.confirmed);
  return true;
};

export const undo = gesture((_world, member, screen) => {
  const last = member.undo;
  member.undo = undefined;
  return last ? last(screen) : false;
});
