import { DEADLINE_MS } from '@/remote/transport';
import { withDeadline } from '@/store/reopening';
import type { Lock } from './context';

/** A live tab ends its step by the deadline. One that holds the lock for longer is frozen. */
const PATIENCE_MS = DEADLINE_MS + 1000;

/** Longer than any request may take, so a step that outlasts it is waiting on a hung store. */
const STEP_LIMIT_MS = 90_000;

/** Resolves once the lock is this tab's, or will not come. `until` withdraws or releases it. */
function acquire(name: string, options: LockOptions, until: AbortSignal): Promise<boolean> {
  const released = new Promise((resolve) => until.addEventListener('abort', resolve));
  return new Promise((resolve) => {
    navigator.locks
      .request(`vitrine:${name}`, options, () => {
        resolve(true);
        return released;
      })
      .catch(() => resolve(false));
  });
}

/**
 * One Web Lock for each step. All are given up when `leaving` fires, because WebKit lets a page in
 * the back/forward cache keep them.
 */
export function webLock(leaving?: AbortSignal): Lock {
  return async (name, step) => {
    leaving?.throwIfAborted();
    const [waiting, holding] = [new AbortController(), new AbortController()];
    const giveUp = (): void => [waiting, holding].forEach((phase) => phase.abort());
    leaving?.addEventListener('abort', giveUp, { signal: holding.signal });
    const patience = setTimeout(() => waiting.abort(), PATIENCE_MS);
    try {
      // Web Locks are missing on plain HTTP.
      if (navigator.locks && !(await acquire(name, { signal: waiting.signal }, holding.signal))) {
        leaving?.throwIfAborted();
        await acquire(name, { steal: true }, holding.signal);
      }
      return await withDeadline(step(), STEP_LIMIT_MS);
    } finally {
      clearTimeout(patience);
      giveUp();
    }
  };
}
