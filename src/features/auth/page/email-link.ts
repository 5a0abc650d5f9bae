import { useEffect, useState } from 'react';
import { renewSession } from '@/remote/auth';
import { notify } from '@/ui/toast';
import { startSession } from '../session';
import { isEmailLink } from './link-address';

/** `reading` until the address has been looked at, so that nothing redirects away from a link. */
type LinkState = 'reading' | 'none' | 'recovery' | 'failed';

async function followLink(): Promise<LinkState> {
  if (!isEmailLink(location)) return 'none';
  const fragment = new URLSearchParams(location.hash.slice(1));
  const refreshToken = fragment.get('refresh_token');
  // The tokens must not stay in the history of a shared device.
  history.replaceState(history.state, '', location.pathname);
  if (!refreshToken) return 'failed';
  await startSession(await renewSession(refreshToken));
  // Someone invited from Supabase's own dashboard has no password yet.
  if (['recovery', 'invite'].includes(fragment.get('type') ?? '')) return 'recovery';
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
