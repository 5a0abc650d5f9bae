import { useCallback } from 'react';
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
  return useAnswer(
    useCallback(async () => {
      const spend = await readSpend();
      return spend.length > 0 ? { spend, arrivals: await readArrivals({ from, to }) } : undefined;
    }, [from, to]),
  );
}
