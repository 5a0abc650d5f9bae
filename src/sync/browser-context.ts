import { deployedBackend } from '@/remote/backend';
import { deviceStore as db } from '@/store/database';
import type { Clock, SyncContext } from './context';
import { webLock } from './web-lock';

const clock: Clock = {
  now: Date.now,
  random: Math.random,
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
};

/** `leaving` fires when the page that runs the engine is left. */
export function browserContext(leaving?: AbortSignal): SyncContext {
  return { db, backend: deployedBackend(), clock, lock: webLock(leaving) };
}
