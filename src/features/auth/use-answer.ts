import { useCallback, useEffect, useState } from 'react';

interface Answer<Value> {
  answer?: Value;
  error?: unknown;
}

/** What the server has just said. Rights are never queued or cached. `ask` must be stable. */
export function useAnswer<Value>(
  ask: () => Promise<Value>,
): Answer<Value> & { reload: () => Promise<void> } {
  const [state, setState] = useState<Answer<Value>>({});
  const reload = useCallback(
    () =>
      ask().then(
        (answer) => setState({ answer }),
        (error: unknown) => setState({ error }),
      ),
    [ask],
  );
  useEffect(() => void reload(), [reload]);
  return { ...state, reload };
}
