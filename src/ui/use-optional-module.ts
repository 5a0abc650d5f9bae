import { useEffect, useState } from 'react';
import { useOnline } from './use-online';

/**
 * Code that a page works without, kept out of its first load. Unlike `lazy`, a download that fails
 * leaves the page as it is. `load` must be the same function on every render.
 */
export function useOptionalModule<Module>(
  load: () => Promise<Module>,
  wanted = true,
): Module | undefined {
  const [loaded, setLoaded] = useState<Module>();
  const online = useOnline();
  useEffect(() => {
    if (wanted) load().then(setLoaded, () => undefined);
  }, [load, wanted, online]);
  return loaded;
}
