import { useCallback, useEffect, useState } from 'react';
import { codeOf } from '@/online/account-errors';
import { invitationLink, invitationToken } from '@/online/invitation-link';
import { isRefusal, startSession } from '@/online/session';
import { endSessions, reachAuth, renewSession } from '@/remote/auth';
import { readAccount } from '@/store/account/stored-account';
import { nameSignedUpHere } from '@/store/browser/sign-up';
import { inTab } from '@/store/browser/web-storage';
import { confirm } from '@/ui/confirm';
import { notify } from '@/ui/toast';
import { isEmailLink } from './link-address';

/**
 * `reading` until the address has been looked at, so that nothing redirects away from a link. It is
 * `spent` only on Auth's own word. After `unreached` or `unstored`, it can be tried again.
 */
type LinkState = 'reading' | 'none' | 'spent' | 'unreached' | 'unstored';

/** The link's fragment, until it has worked or been refused. The e-mail's own link works only once. */
const KEPT_LINK = 'vitrine:email-link';

/** Anyone can send a link that signs a device in to their own account. */
async function maySwitchTo(email: string): Promise<boolean> {
  const held = await readAccount();
  if (!held || held.email === email) return true;
  return confirm({
    title: 'Trocar de conta neste aparelho?',
    description: `Você entrou como ${held.email}, e este link é de ${email}. O que você ainda não enviou fica guardado até você entrar de novo.`,
    confirmLabel: 'Trocar de conta',
    cancelLabel: 'Continuar na minha',
  });
}

/** The tokens must not stay in the history of a shared device. */
function takeLinkFromAddress(): void {
  inTab.write(KEPT_LINK, location.hash.slice(1));
  const invitation = invitationToken(location.search);
  const address = invitation ? invitationLink(invitation) : location.pathname;
  history.replaceState(history.state, '', address);
}

async function signInWith(fragment: URLSearchParams): Promise<LinkState> {
  const refreshToken = fragment.get('refresh_token');
  if (!refreshToken) return 'spent';
  await reachAuth(fragment.get('access_token') ?? '');
  const session = await renewSession(refreshToken);
  // That token is used up, so another try needs the new one.
  fragment.set('refresh_token', session.refreshToken);
  inTab.write(KEPT_LINK, fragment.toString());
  if (!(await maySwitchTo(session.email))) {
    endSessions(session.accessToken, 'local').catch(() => {});
    return 'none';
  }
  // A sign-up that this browser did not make may be a stranger's, with the stranger's name and password.
  const ownSignUp =
    fragment.get('type') === 'signup' && nameSignedUpHere(session.email) === session.name;
  const { choosingPassword } = await startSession(session, !ownSignUp);
  if (!choosingPassword)
    notify({ title: 'Email confirmado', description: 'Sua conta está pronta para uso.' });
  return 'none';
}

async function followLink(): Promise<LinkState> {
  if (isEmailLink(location)) takeLinkFromAddress();
  const kept = inTab.read(KEPT_LINK);
  if (!kept) return 'none';
  const state = await signInWith(new URLSearchParams(kept)).catch((error: unknown): LinkState => {
    if (isRefusal(error)) return 'spent';
    return codeOf(error) === 'storage' ? 'unstored' : 'unreached';
  });
  if (state === 'none' || state === 'spent') inTab.write(KEPT_LINK);
  return state;
}

/** A link can be followed once, however often the effect runs. */
let following: Promise<LinkState> | undefined;

interface EmailLink {
  state: LinkState;
  retry: () => void;
  discard: () => void;
}

/** Signs in with the confirmation or password-reset link that opened the page, if one did. */
export function useEmailLink(): EmailLink {
  const [state, setState] = useState<LinkState>('reading');
  const follow = useCallback(() => {
    following ??= followLink().finally(() => (following = undefined));
    void following.then(setState);
  }, []);
  useEffect(follow, [follow]);
  return {
    state,
    retry() {
      setState('reading');
      follow();
    },
    discard() {
      inTab.write(KEPT_LINK);
      setState('none');
    },
  };
}
