import type { EventDay } from '@/domain/site/events';
import { useLive } from '../use-live';
import type { readFairDays } from './held-fairs';

/** Undefined until `read` has loaded and answered. `days` is missing if the device holds no site. */
export function useFairDays(
  read: typeof readFairDays | undefined,
): { days?: Map<string, EventDay[]> } | undefined {
  return useLive(async () => read && { days: await read() }, [read]);
}
