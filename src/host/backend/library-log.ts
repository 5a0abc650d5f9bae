import { AsyncLocalStorage } from 'node:async_hooks';

type Log = (line: string) => void;

const currentLog = new AsyncLocalStorage<Log>();

for (const level of ['error', 'warn'] as const) {
  const print = console[level];
  console[level] = (...parts: unknown[]): void => {
    const log = currentLog.getStore();
    if (!log) return print(...parts);
    const line = parts
      .map((part) => (part instanceof Error ? part.message : String(part)))
      .join(' ');
    return currentLog.exit(() => log(line));
  };
}

/**
 * @supabase/lite prints each refused statement with its parameters, which hold visitors' names and
 * phones, and has no setting for it. While `work` runs, only the messages are kept, and go to `log`.
 */
export function withLog<Result>(log: Log, work: () => Result): Result {
  return currentLog.run(log, work);
}
