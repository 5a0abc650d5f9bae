import { v4 as newId } from 'uuid';
import { type Action, isCommand } from './action';
import { fieldsOf } from './command-queue';

/** These say that a change was lost. */
type Loss = 'erased' | 'removed' | 'withdrawn' | 'missing_upload' | 'expired';

/**
 * These only say how something ended: it reached another owner, an imported row was of someone who is
 * here already or who asked to be erased, or an undone import's person stayed because of someone's work.
 */
const NEWS = ['passed_on', 'known', 'barred', 'spared'] as const;

export type NoticeReason = Loss | (typeof NEWS)[number];

export type Notice = Action & { kind: 'notice' };

export function isLoss({ reason }: Action): boolean {
  return !NEWS.some((news) => news === reason);
}

/** What stands in for an action until its author has read what became of it. */
export function noticeOf(action: Action, reason: NoticeReason, owner?: string): Notice {
  const { target, gesture, madeAt } = action;
  const isAboutSomeone = isCommand(action) && reason !== 'erased' && reason !== 'barred';
  const lostNote = isAboutSomeone && action.command === 'add_note' && reason === 'withdrawn';
  return {
    kind: 'notice',
    target,
    fields: isCommand(action) ? fieldsOf(action) : [],
    ...(isAboutSomeone && { name: action.name, owner }),
    ...(lostNote && { notes: [action.args.text] }),
    id: newId(),
    gesture,
    madeAt,
    state: 'rejected',
    reason,
  };
}

/** One notice for each person and reason, however many actions it stands for. */
export function withNoticesJoined(queue: readonly Action[]): Action[] {
  const joined = new Map<string, Action>();
  for (const action of queue) {
    const key = action.kind === 'notice' ? `${action.target} ${action.reason}` : action.id;
    const earlier = joined.get(key);
    if (earlier?.kind !== 'notice' || action.kind !== 'notice') joined.set(key, action);
    else {
      const notes = [...(earlier.notes ?? []), ...(action.notes ?? [])];
      joined.set(key, {
        ...earlier,
        fields: [...new Set([...earlier.fields, ...action.fields])],
        owner: action.owner,
        ...(notes.length > 0 && { notes }),
      });
    }
  }
  return [...joined.values()];
}

/** A change to someone who is gone is lost, and its author is told, unless it only wanted them gone. */
export function isWorthTelling(action: Action): boolean {
  if (!isCommand(action) || action.recovered || ('yields' in action && action.yields)) return false;
  return (
    fieldsOf(action).length > 0 && !(action.command === 'work' && action.args.trashed === true)
  );
}

/** What is left of an action once its person has been erased. It holds nothing about them. */
export function erasureNotice(action: Action): Action | [] {
  if (action.kind !== 'notice') return isWorthTelling(action) ? noticeOf(action, 'erased') : [];
  // What reached its person was not lost, so there is nothing left to tell.
  if (action.reason === 'barred') return action;
  return isLoss(action)
    ? { ...action, reason: 'erased', name: undefined, owner: undefined, notes: undefined }
    : [];
}
