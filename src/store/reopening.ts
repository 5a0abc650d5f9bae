import type { Store } from './database';

/** A healthy write takes milliseconds. Past this, the connection has hung. */
const PATIENCE_MS = 2500;

/** A dead connection can leave a request unanswered for ever. This turns that into an error. */
export function withDeadline<Result>(
  work: Promise<Result>,
  limitMs = PATIENCE_MS,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new DOMException('The store did not answer', 'TimeoutError')),
      limitMs,
    );
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** After a device sleeps, its IndexedDB connection may be dead while a new one would work. */
export function reopen(db: Store): void {
  db.close({ disableAutoOpen: false });
}

/** Runs a write, and once more on a new connection if it fails or hangs. It must be safe to repeat. */
export async function withReopening<Result>(
  db: Store,
  write: () => Promise<Result>,
): Promise<Result> {
  try {
    return await withDeadline(write());
  } catch {
    reopen(db);
    return withDeadline(write());
  }
}
