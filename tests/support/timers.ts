import { vi } from 'vitest';

/**
 * Gives a function that runs, at once, the timers set from now on for exactly `ms`. Faking the clock
 * would also fire the shared database's alarms early, and it can spin on those for ever.
 */
export function watchTimers(ms) {
  const { calls } = vi.spyOn(globalThis, 'setTimeout').mock;
  return () => calls.filter(([, delay]) => delay === ms).forEach(([run]) => run());
}
