import { useEffect, useState } from 'react';
import { renewSession } from '@/remote/auth';
import { notify } from '@/ui/toast';
import { startSession } from '../session';

/** `reading` until the address has been looked at, so that nothing redirects away from a link. */
type LinkState = 'reading' | 'none' | 'recovery' | 'failed';

async function followLink(): Promise<LinkState> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const refreshToken = fragment.get('refresh_token');
  const refused = fragment.has('error') || new URLSearchParams(location.search).has('error');
  if (!refreshToken && !refused) return 'none';
  // The tokens must not stay in the history of a shared device.
  history.replaceState(history.state, '', location.pathname);
  if (!refreshToken) return 'failed';
  await startSession(await renewSession(refreshToken));
  if (fragment.get('type') === 'recovery') return 'recovery';
  notify({ title: 'Email confirmado', description: 'Sua conta está pronta para uso.' });
  return 'none';
}

/** A link can be followed once, however often the effect runs. */
let following: Promise<LinkState> | undefined;

/** Signs in with the confirmation or password-reset link that opened the page, if one did. */
export function useEmailLink(): LinkState {
  const [state, setState] = useState<LinkState>('reading');
  useEffect(() => {
    following ??= followLink()
      .catch((): LinkState => 'failed')
      .finally(() => (following = undefined));
    void following.then(setState);
  }, []);
  return state;
}
