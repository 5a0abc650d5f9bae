import { useCallback } from 'react';
import { countPeople } from '@/online/results';
import { useAnswer } from '@/online/use-answer';
import { useHoldsPeople } from './use-counted';

/** How many people the server has, for a device that holds none. Undefined on any other, and with no answer. */
export function useLeadCount(): number | undefined {
  const holdsPeople = useHoldsPeople();
  return useAnswer(
    useCallback(async () => (holdsPeople ? undefined : countPeople()), [holdsPeople]),
  ).answer;
}
