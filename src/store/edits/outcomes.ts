import {
  type Action,
  type ActionOutcome,
  type CommandAction,
  isCommand,
  SITE,
} from '@/domain/sync/action';
import { enqueueCommand, withoutIdle } from '@/domain/sync/command-queue';
import { withUnsent } from '@/domain/sync/fold';
import { erasureNotice, noticeOf, withNoticesJoined } from '@/domain/sync/notices';
import type { SiteSnapshot } from '@/domain/sync/snapshot';
import type { Store } from '../database';
import { saveSnapshot } from '../documents/documents';
import { PUBLIC_PREFIX } from '../documents/upload-address';
import { dropPictures } from '../documents/uploads';
import { type PulledRows, saveRows } from '../leads/pulled';
import { startOver } from '../leads/replaced-database';
import { getMeta, requestSync } from '../meta';
import { actionsOn, replaceActions, seqsOf } from './actions';
import type { Batch } from './requests';
import { saveStaleSite } from './stale-site';

export interface Answer extends PulledRows {
  outcomes: ActionOutcome[];
  site?: SiteSnapshot;
}

/** A refused command counts as unsent, and so cancels out with an undo that was made while it was on its way. */
function withRefused(queue: readonly Action[], refused: CommandAction): Action[] {
  const at = queue.findIndex(({ id }) => id === refused.id);
  return queue
    .slice(at + 1)
    .reduce(
      (kept, later) => (isCommand(later) ? enqueueCommand(kept, later) : [...kept, later]),
      [...queue.slice(0, at), { ...refused, sentFor: undefined }],
    );
}

/** The queue of a command's target, once the server has said what became of it. */
function afterCommand(
  queue: readonly Action[],
  action: CommandAction,
  outcome: ActionOutcome,
  { removed }: Answer,
): Action[] {
  const inItsPlace = (replacement: Action | []): Action[] =>
    withNoticesJoined(queue.flatMap((other) => (other === action ? replacement : other)));
  const owner = removed.find(({ id }) => id === action.target)?.owner ?? undefined;
  switch (outcome.outcome) {
    case 'applied':
      if (outcome.passed_on) return inItsPlace(noticeOf(action, 'passed_on', owner));
      if (action.command === 'undo_import' && outcome.unchanged)
        return inItsPlace(noticeOf(action, 'spared'));
      return outcome.unchanged ? withoutIdle(queue, action) : inItsPlace([]);
    case 'conflict':
      return inItsPlace({ ...action, state: 'conflict' });
    case 'rejected':
      return withRefused(queue, { ...action, state: 'rejected', reason: outcome.reason });
    case 'removed': {
      // These only asked for something to be stored, and their person's owner has it.
      const isStored = ['create', 'restore', 'return_activities'].includes(action.command);
      return inItsPlace(isStored ? [] : noticeOf(action, 'removed', owner));
    }
    case 'erased': {
      // An undone import took the lead, and its return is now ahead of this.
      const returns = queue.some(
        (other) => other !== action && isCommand(other) && other.command === 'restore',
      );
      return returns && action.command !== 'restore'
        ? [...queue]
        : inItsPlace(erasureNotice(action));
    }
    default:
      return [...queue];
  }
}

async function saveCommandOutcomes(
  db: Store,
  sent: readonly CommandAction[],
  outcomes: ReadonlyMap<string, ActionOutcome>,
  answer: Answer,
): Promise<void> {
  const queues = await actionsOn(
    db,
    sent.map(({ target }) => target),
  );
  const before = [...queues.values()].flat();
  for (const { id, target, command } of sent) {
    const [queue = [], outcome] = [queues.get(target), outcomes.get(id)];
    const action = queue.filter(isCommand).find((other) => other.id === id);
    // A late answer about an action that is in conflict by now, or has become a proposal, matters only if it was applied after all.
    const isAsSent = action?.state === 'pending' && action.command === command;
    if (action && outcome && (isAsSent || outcome.outcome === 'applied'))
      queues.set(target, afterCommand(queue, action, outcome, answer));
  }
  await replaceActions(db, before, [...queues.values()].flat());
}

async function saveSiteOutcome(
  db: Store,
  sent: Action,
  outcome: ActionOutcome,
  answer: Answer,
): Promise<void> {
  if (outcome.outcome === 'stale') return saveStaleSite(db, sent, answer.site, answer.epoch);
  const queue = (await actionsOn(db, [SITE])).get(SITE) ?? [];
  const action = queue.find(({ id }) => id === sent.id);
  if (action && outcome.outcome === 'applied') await db.actions.bulkDelete(seqsOf([action]));
  if (action?.state !== 'pending') return;
  if (outcome.outcome === 'rejected') {
    const refused: Action = { ...action, state: 'rejected', reason: outcome.reason };
    await replaceActions(db, queue, withUnsent(queue, refused));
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
    ({ id, person_id, revision }) => !person_id && revision < (batch.revisions.get(id) ?? 0),
  );
  if (answer.epoch !== batch.epoch || wentBack) await startOver(db, answer.epoch);

  const outcomes = new Map(answer.outcomes.map((outcome) => [outcome.id, outcome]));
  const commands = batch.actions.filter(isCommand);
  const isApplied = ({ id }: Action): boolean => outcomes.get(id)?.outcome === 'applied';
  // The database may have had the lead by then. As an orphan, this copy is compared with that one.
  await db.orphans.bulkPut(
    commands.flatMap((action) =>
      action.command === 'restore' && isApplied(action) ? action.args : [],
    ),
  );
  // A tombstone settles what waits on its lead, and says what became of an import. What was applied goes before it.
  const [early, late] = [
    commands.filter((action) => isApplied(action) && action.command !== 'import'),
    commands.filter((action) => !isApplied(action) || action.command === 'import'),
  ];
  await saveCommandOutcomes(db, early, outcomes, answer);
  if (answer.site) await saveSnapshot(db, 'teamSite', answer.site, batch.site);
  await saveRows(db, answer);
  await saveCommandOutcomes(db, late, outcomes, answer);

  for (const action of batch.actions.filter(({ target }) => target === SITE)) {
    const outcome = outcomes.get(action.id);
    if (outcome) await saveSiteOutcome(db, action, outcome, answer);
  }
  // The visitors' copy has to follow, and the history says who made any other change.
  if (answer.site) await requestSync(db);
}
