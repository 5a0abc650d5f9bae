import type { Lead, Tombstone } from '../capture/lead';
import { isChange, isErasure, leadAddedBy } from '../pipeline/commands';
import { isLeadField } from '../pipeline/work';
import { type Action, type CommandAction, isCommand } from './action';
import { isWork } from './command-queue';
import { erasureNotice, isWorthTelling, noticeOf, withNoticesJoined } from './notices';

// What becomes of the actions that wait on a lead, once the server has said that the lead is gone.

/** The person who still has other leads, if there is one. */
function heirOf({ context }: Tombstone): string | undefined {
  return typeof context.person === 'string' ? context.person : undefined;
}

/**
 * The copy of a lead to send back, if an undone import took it while this device worked on it.
 * `held` is the device's copy.
 */
export function leadToReturn(
  tombstone: Tombstone,
  queue: readonly Action[],
  held: Lead | undefined,
): Lead | undefined {
  const commands = queue.filter(isCommand);
  if (!tombstone.context.withdrawn || heirOf(tombstone) || !commands.some(isWork)) return undefined;
  return held ?? commands.map(leadAddedBy).find(Boolean);
}

/** A command that was about the person goes on to them. One that was about this very lead ends with it. */
function forHeir(action: CommandAction, heir: string): Action | [] {
  const isAboutLead =
    leadAddedBy(action) ||
    ['undo_import', 'repeat_erasure', 'split'].includes(action.command) ||
    (isChange(action) && Object.keys(action.args).every(isLeadField));
  if (isAboutLead) return erasureNotice(action);
  // An erasure's author meant the lead that they saw, and it is gone.
  return isErasure(action) && !action.seen?.leads.includes(heir) ? [] : { ...action, target: heir };
}

export function afterTombstone(tombstone: Tombstone, queue: readonly Action[]): Action[] {
  const [heir, { withdrawn }] = [heirOf(tombstone), tombstone.context];
  const left = queue.flatMap((action): Action | [] => {
    if (!isCommand(action)) return heir || withdrawn ? action : erasureNotice(action);
    if (action.command === 'import')
      return heir ? noticeOf(action, 'known') : withdrawn ? [] : noticeOf(action, 'barred');
    if (heir) return forHeir(action, heir);
    if (!withdrawn) return erasureNotice(action);
    // Nobody was erased, so the author keeps what they wrote.
    return isWorthTelling(action) ? noticeOf(action, 'withdrawn') : [];
  });
  return withNoticesJoined(left);
}
