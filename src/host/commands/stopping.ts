const PARENT_CHECK_MS = 100;

/** Runs `close` once and exits, when the process is told to stop. */
export function onStop(close: () => Promise<void>): void {
  let closing: Promise<void> | undefined;
  const stop = (): void => void (closing ??= close().then(() => process.exit(0)));
  process.on('SIGINT', stop).on('SIGTERM', stop);

  // npm signals the shell that runs its script, and Debian's shell dies without passing that on.
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), PARENT_CHECK_MS);
}
