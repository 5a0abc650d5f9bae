/** Why an attempt to reach a server did not count. None of these ends the retries. */
export type Failure =
  /** No connection, or a webhook that refuses CORS: a browser does not say which. */
  | { kind: 'network' }
  | { kind: 'timeout' }
  | { kind: 'status'; status: number; message?: string }
  /** A success that is not the server's own answer, such as a Wi-Fi sign-in page. */
  | { kind: 'reply' }
  /** A table or function is missing: the migrations have not been run. */
  | { kind: 'schema' }
  | { kind: 'signedOut' }
  | { kind: 'notAdmin' }
  /** This device's own storage failed, or has no room left. */
  | { kind: 'storage' }
  | { kind: 'full' }
  /** A mistake in this program. */
  | { kind: 'bug' };

export class SyncError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(`Sync failed: ${JSON.stringify(failure)}`);
    this.failure = failure;
  }
}

/** The errors that code causes. IndexedDB's and Dexie's have names of their own. */
const BUGS = ['Error', 'TypeError', 'RangeError', 'ReferenceError', 'SyntaxError'];

/** Names an error for what it is. Every network error was wrapped where it happened. */
export function failureOf(error: unknown): Failure {
  if (error instanceof SyncError) return error.failure;
  // Dexie reports a full disk as an aborted transaction, with the cause inside.
  const { name = 'Error', inner } = Object(error) as { name?: string; inner?: Error };
  if ([name, inner?.name].includes('QuotaExceededError')) return { kind: 'full' };
  return { kind: BUGS.includes(name) ? 'bug' : 'storage' };
}

/** How a lane of the sync engine fared when it was last asked to run, or fared otherwise than before. */
export interface LaneStatus {
  at: number;
  failure?: Failure;
  /** It is working through its queue, and the last exchange succeeded. */
  busy?: true;
}
