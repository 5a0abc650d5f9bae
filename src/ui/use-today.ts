import { useSyncExternalStore } from 'react';
import { dayOf, minuteOf } from '@/domain/formats/time';

function everyMinute(notify: () => void): () => void {
  const timer = setInterval(notify, 60_000);
  return () => clearInterval(timer);
}

/** São Paulo's day, which turns in an inbox left open overnight. */
export function useToday(): string {
  return useSyncExternalStore(everyMinute, () => dayOf(Date.now()));
}

/** São Paulo's clock, as `YYYY-MM-DD HH:MM`. */
export function useMinute(): string {
  return useSyncExternalStore(everyMinute, () => minuteOf(Date.now()));
}
