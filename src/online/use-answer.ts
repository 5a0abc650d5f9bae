import { useCallback, useEffect, useRef, useState } from 'react';

interface Answer<Value> {
  answer?: Value;
  error?: unknown;
}

const [SOON_MS, LATER_MS] = [1500, 15_000];

/**
 * What the server has just said to `ask`, which must be stable. A new one starts with no answer.
 * With `isChanging`, it asks again from time to time, sooner while that holds, and a failure leaves the last answer.
 */
export function useAnswer<Value>(
  ask: () => Promise<Value>,
  isChanging?: (answer: Value) => boolean,
): Answer<Value> & { reload: () => Promise<void> } {
  const [state, setState] = useState<Answer<Value> & { ask?: unknown }>({});
  const latest = useRef(0);
  const repeats = isChanging !== undefined;
  const reload = useCallback(async () => {
    const turn = ++latest.current;
    const result = await ask().then(
      (answer) => ({ answer }),
      (error: unknown) => ({ error }),
    );
    if (turn !== latest.current) return;
    setState((held) => ({
      answer: repeats && held.ask === ask ? held.answer : undefined,
      ...result,
      ask,
    }));
  }, [ask, repeats]);
  useEffect(() => void reload(), [reload]);

  const soon = state.answer !== undefined && !state.error && isChanging?.(state.answer);
  useEffect(() => {
    if (!repeats) return undefined;
    const timer = setTimeout(reload, soon ? SOON_MS : LATER_MS);
    return () => clearTimeout(timer);
  }, [state, repeats, soon, reload]);

  return state.ask === ask ? { ...state, reload } : { reload };
}
