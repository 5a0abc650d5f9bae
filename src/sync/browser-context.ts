import { deployedBackend } from '@/remote/backend';
import { DEADLINE_MS } from '@/remote/transport';
import { db } from '@/store/database';
import { promptly } from '@/store/reopening';
import type { Clock, Lock, SyncContext } from './context';

const clock: Clock = {
  now: Date.now,
  random: Math.random,
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
};

/** A live tab ends its step by the deadline. One that holds the lock for longer is frozen. */
const PATIENCE_MS = DEADLINE_MS + 1000;

/** Longer than any request may take, so a step that outlasts it is waiting on a hung store. */
const STEP_LIMIT_MS = 90_000;

const lock: Lock = async (name, step) => {
  const work = (): ReturnType<typeof step> => promptly(step(), STEP_LIMIT_MS);
  // Web Locks are missing on plain HTTP.
  if (!navigator.locks) return work();
  let running: ReturnType<typeof work> | undefined;
  const start = (): ReturnType<typeof work> => (running ??= work());
  const request = (options: LockOptions): Promise<unknown> =>
    navigator.locks.request(`vitrine:${name}`, options, start).catch(() => undefined);
  await request({ signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!running) await request({ steal: true });
  return start();
};

export function browserContext(): SyncContext {
  return { db, backend: deployedBackend(), clock, lock };
}
