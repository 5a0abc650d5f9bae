import { useCallback, useEffect } from 'react';
import type { Period } from '@/domain/results/results';
import type { Arrival, Spend } from '@/domain/results/spend';
import { readArrivals, readSpend } from '@/online/spend';
import { useAnswer } from '@/online/use-answer';

interface Spent {
  /** Undefined until there is some spend, in any month. */
  answer?: { spend: Spend[]; arrivals: Arrival[] };
  error?: unknown;
  reload: () => Promise<void>;
}

/** What the costs of a period follow from. No device keeps spend, so every role asks the server. */
export function useSpend({ from, to }: Period): Spent {
  const spent = useAnswer(
    useCallback(async () => {
      const spend = await readSpend();
      return spend.length > 0 ? { spend, arrivals: await readArrivals({ from, to }) } : undefined;
    }, [from, to]),
  );
  useReloadOnline(spent.reload);
  return spent;
}

/** Asks again when the connection comes back. */
export function useReloadOnline(reload: () => Promise<void>): void {
  useEffect(() => {
    addEventListener('online', reload);
    return () => removeEventListener('online', reload);
  }, [reload]);
}
