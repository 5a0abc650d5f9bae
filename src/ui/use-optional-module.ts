import { useEffect, useState } from 'react';
import { retry } from './retry';

/**
 * Code that a page works without, kept out of its first load. Unlike `lazy`, a download that fails
 * leaves the page as it is. `load` must be the same function on every render.
 */
export function useOptionalModule<Module>(
  load: () => Promise<Module>,
  wanted = true,
): Module | undefined {
  const [loaded, setLoaded] = useState<Module>();
  useEffect(() => {
    if (wanted) void retry(load).then(setLoaded);
  }, [load, wanted]);
  return loaded;
}
