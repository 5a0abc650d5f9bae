import { useCallback, useEffect, useRef, useState } from 'react';

interface Answer<Value> {
  answer?: Value;
  error?: unknown;
}

/** What the server has just said to `ask`, which must be stable. A new one starts with no answer. */
export function useAnswer<Value>(
  ask: () => Promise<Value>,
): Answer<Value> & { reload: () => Promise<void> } {
  const [state, setState] = useState<Answer<Value> & { ask?: unknown }>({});
  const latest = useRef(0);
  const reload = useCallback(async () => {
    const turn = ++latest.current;
    const result = await ask().then(
      (answer) => ({ answer }),
      (error: unknown) => ({ error }),
    );
    if (turn === latest.current) setState({ ...result, ask });
  }, [ask]);
  useEffect(() => void reload(), [reload]);
  return state.ask === ask ? { ...state, reload } : { reload };
}

const [SOON_MS, LATER_MS] = [1500, 15_000];

/** Asks again from time to time while the page is in view, and more often if a change is `expected`. */
export function useRepeat(reload: () => Promise<void>, expected = false): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      const started = setTimeout(
        async () => {
          if (!document.hidden) await reload();
          if (timer === started) wait();
        },
        expected ? SOON_MS : LATER_MS,
      );
      timer = started;
    };
    wait();
    return () => {
      clearTimeout(timer);
      timer = undefined;
    };
  }, [reload, expected]);
}
