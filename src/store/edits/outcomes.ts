import { type Action, type ActionOutcome, SITE } from '@/domain/sync/action';
import { withUnsent } from '@/domain/sync/fold';
import { contestedFields } from '@/domain/sync/lead-actions';
import { type SiteSnapshot, versionOf } from '@/domain/sync/snapshot';
import type { Store } from '../database';
import { saveSnapshot } from '../documents/documents';
import { PUBLIC_PREFIX } from '../documents/upload-address';
import { dropPictures } from '../documents/uploads';
import { type PulledRows, saveRows } from '../leads/pulled';
import { startOver } from '../leads/replaced-database';
import { getMeta, requestSync } from '../meta';
import { actionsOn, noticeOf, replaceActions, seqsOf } from './actions';
import type { Batch } from './requests';
import { saveStaleSite } from './stale-site';

export interface Answer extends PulledRows {
  outcomes: ActionOutcome[];
  site?: SiteSnapshot;
}

/** What this device holds of a target, and how an action fares against that. */
async function heldTarget(
  db: Store,
  target: string,
  epoch: string,
): Promise<{ version: string; mergeAgain: (action: Action) => Action[] } | undefined> {
  const lead = await db.leads.get(target);
  return (
    lead && {
      version: versionOf({ epoch, revision: lead.revision }),
      mergeAgain: (action) => [
        contestedFields(action, lead).length > 0 ? { ...action, state: 'conflict' } : action,
      ],
    }
  );
}

/**
 * The server has not applied the action, and no request for an earlier version can succeed any more.
 * So it counts as unsent again: it folds with what was done since, or turns out to be a conflict.
 */
async function saveStale(db: Store, { id, target }: Action, answer: Answer): Promise<void> {
  const row = answer.leads.find((lead) => lead.id === target);
  const held = await heldTarget(db, target, answer.epoch);
  const queue = (await actionsOn(db, [target])).get(target) ?? [];
  const stale = queue.find((action) => action.id === id && action.state === 'pending');
  // Another tab may have sent it for this version or a later one, and that request may yet succeed.
  const version = row && versionOf({ epoch: answer.epoch, revision: row.revision });
  if (!stale || !held || held.version !== version || stale.sentFor === version) return;
  const folded = withUnsent(queue, stale);
  const merged = folded.flatMap((action) => (action.id === id ? held.mergeAgain(action) : action));
  await replaceActions(db, queue, merged);
}

async function saveRefusal(
  db: Store,
  sent: Action,
  outcome: ActionOutcome,
  { removed }: Answer,
): Promise<void> {
  const action = await db.actions.get(sent.seq ?? 0);
  if (action?.id !== sent.id || action.state !== 'pending') return;
  if (outcome.outcome === 'rejected') {
    const queue = (await actionsOn(db, [action.target])).get(action.target) ?? [];
    const refused: Action = { ...action, state: 'rejected', reason: outcome.reason };
    await replaceActions(db, queue, withUnsent(queue, refused));
  } else if (outcome.outcome === 'removed') {
    const owner = removed.find(({ id }) => id === action.target)?.owner ?? undefined;
    // Otherwise the action only asked for the lead to be stored, and it is.
    const notices = 'lead' in action ? [] : [noticeOf(action, 'removed', owner)];
    await replaceActions(db, [action], notices);
  } else if (outcome.outcome === 'missing') {
    await dropPictures(
      db,
      outcome.uploads.map((path) => PUBLIC_PREFIX + path),
    );
    await db.actions.add(noticeOf(action, 'missing_upload'));
  }
}

/** Call it in one transaction, so that an action leaves the queue as its result appears. */
export async function saveAnswer(db: Store, batch: Batch, answer: Answer): Promise<void> {
  // The database was replaced meanwhile. Whatever the old one said, the new one has to be asked.
  if ((await getMeta(db, 'cursor'))?.epoch !== batch.epoch) return;
  const wentBack = answer.leads.some(
    ({ id, revision }) => revision < (batch.revisions.get(id) ?? 0),
  );
  if (answer.epoch !== batch.epoch || wentBack) await startOver(db, answer.epoch);

  const outcomes = new Map(answer.outcomes.map((outcome) => [outcome.id, outcome]));
  const having = (outcome: ActionOutcome['outcome']): Action[] =>
    batch.actions.filter(({ id }) => outcomes.get(id)?.outcome === outcome);
  const applied = having('applied');
  await db.actions.bulkDelete(seqsOf(applied));
  // The database may have had the lead by then. As an orphan, this copy is compared with that one.
  await db.orphans.bulkPut(
    applied.flatMap((action) => (action.kind === 'restore' ? action.lead : [])),
  );
  if (answer.site) await saveSnapshot(db, 'teamSite', answer.site, batch.site);
  await saveRows(db, answer);

  for (const action of batch.actions) {
    const outcome = outcomes.get(action.id);
    if (outcome?.outcome === 'stale' && action.target === SITE)
      await saveStaleSite(db, action, answer.site, answer.epoch);
    else if (outcome?.outcome === 'stale') await saveStale(db, action, answer);
    else if (outcome && outcome.outcome !== 'applied')
      await saveRefusal(db, action, outcome, answer);
  }
  // The visitors' copy has to follow, and the history says who made any other change.
  if (answer.site) await requestSync(db);
}
