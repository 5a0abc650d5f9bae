import { useEffect, useRef } from 'react';

/** Calls `react` whenever `value` changes, but not for the first one. */
export function useOnChange(value: unknown, react: () => unknown): void {
  const seen = useRef(value);
  useEffect(() => {
    if (seen.current !== value) react();
    seen.current = value;
  }, [value, react]);
}
