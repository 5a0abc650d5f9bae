import { useCallback, useEffect, useState } from 'react';
import { useAnswer } from './use-answer';

/** The waits grow by this much, and add up to over a minute. A hosted sender wakes every ten seconds. */
const [STEP_MS, MOST_ASKS] = [700, 14];

export interface Outcome<Value> {
  answer?: Value;
  error?: unknown;
  /** It is about to ask again. */
  isFollowing: boolean;
  /** Asks now, and follows again. */
  follow: () => void;
}

/** Like `useAnswer`, but it asks again only while `isWaiting` holds, and not for long. */
export function useOutcome<Value>(
  ask: () => Promise<Value>,
  isWaiting: (answer: Value) => boolean,
): Outcome<Value> {
  const { answer, error, reload } = useAnswer(ask);
  const [asks, setAsks] = useState(0);
  const isFollowing = answer !== undefined && isWaiting(answer) && asks < MOST_ASKS;
  useEffect(() => {
    if (!isFollowing) return undefined;
    const timer = setTimeout(() => reload().then(() => setAsks(asks + 1)), STEP_MS * (asks + 1));
    return () => clearTimeout(timer);
  }, [isFollowing, asks, reload]);
  const follow = useCallback(() => void reload().then(() => setAsks(0)), [reload]);
  return { answer, error, isFollowing, follow };
}
