import { useEffect, useEffectEvent, useState } from 'react';

/** Safari refuses more than 100 changes of address in 30 seconds. */
const PAUSE_MS = 400;

/** The search text: it filters at each key, and reaches the address when typing pauses. */
export function useQuery(
  inAddress: string,
  toAddress: (query: string) => void,
): [string, (query: string) => void] {
  const [typed, setTyped] = useState<string>();
  if (typed === inAddress) setTyped(undefined);
  const publish = useEffectEvent(toAddress);
  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => publish(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return [typed ?? inAddress, setTyped];
}
