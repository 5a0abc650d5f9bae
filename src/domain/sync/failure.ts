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
  /** This device's own storage failed. */
  | { kind: 'storage' };

export class SyncError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(`Sync failed: ${JSON.stringify(failure)}`);
    this.failure = failure;
  }
}

/** Every network error is wrapped where it happens, so anything else came from the store. */
export function failureOf(error: unknown): Failure {
  return error instanceof SyncError ? error.failure : { kind: 'storage' };
}
