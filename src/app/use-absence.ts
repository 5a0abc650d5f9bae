import { useEffect, useState } from 'react';
import { pageAt } from '@/domain/site/pages/pages';
import { SERVER_WAIT_MS } from '@/domain/sync/server-wait';
import type { Absence } from '@/features/site/not-found-page';
import { useOnline } from '@/ui/use-online';
import { currentSite } from './current-site';

/**
 * Asks the server about an address that this device has no page for, since one may have been published
 * there. If so, it reaches the screen through the store. With no `path`, nothing is asked.
 */
export function useAbsence(path: string | undefined): Absence {
  const [answer, setAnswer] = useState<{ path: string; absence: Absence }>();
  const online = useOnline();
  useEffect(() => {
    if (!path) return undefined;
    let wanted = true;
    const tell = (absence: Absence): void => void (wanted && setAnswer({ path, absence }));
    const timer = setTimeout(tell, SERVER_WAIT_MS, 'unreachable');
    void currentSite().then((site) => {
      if (!site) tell('unreachable');
      else if (!pageAt(site.documents, path)) {
        clearTimeout(timer);
        tell('confirmed');
      }
    });
    return () => void (wanted = false);
  }, [path, online]);
  return answer && answer.path === path ? answer.absence : 'asking';
}
