import { useEffect, useState } from 'react';

/** False until the first paint, so that the list is drawn before anything goes through every person. */
export function usePainted(): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => void requestAnimationFrame(() => setTimeout(setPainted, 0, true)), []);
  return painted;
}
