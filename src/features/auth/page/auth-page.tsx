import { Link, Navigate, useLocation, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { invitationToken } from '@/online/invitation-link';
import { useAccount } from '@/store/account/use-account';
import { Button, buttonClass } from '@/ui/button';
import { ConfirmHost } from '@/ui/confirm';
import { Notice } from '@/ui/notice';
import { useSignOut } from '../use-sign-out';
import { AccessDenied } from './access-denied';
import { AuthFrame } from './auth-frame';
import { useEmailLink } from './email-link';
import { Entrance } from './entrance';
import { InvitationView } from './invitation';
import { LinkRetry } from './link-retry';
import { ChooseNewPassword } from './password-reset';

/** No form is prerendered: submitted before the scripts load, it would put a password in the URL. */
function AuthView(): ReactNode {
  const account = useAccount();
  const link = useEmailLink();
  const token = useLocation({ select: ({ href }) => invitationToken(href) });
  const navigate = useNavigate();
  const signOut = useSignOut();
  const [leaving, setLeaving] = useState(false);
  const leave = (to: '/admin' | '/'): void => {
    setLeaving(true);
    void navigate({ to, replace: true });
  };
  const enter = (): void => leave('/admin');

  if (account === undefined || link.state === 'reading' || leaving) {
    return (
      <p role="status" className="text-sm text-muted">
        Carregando...
      </p>
    );
  }
  if (link.state === 'unreached' || link.state === 'unstored')
    return <LinkRetry cause={link.state} onRetry={link.retry} onDiscard={link.discard} />;

  const failedLink = link.state === 'spent' && (
    <Notice tone="danger" title="Não foi possível usar este link">
      Ele já foi usado ou expirou. Se precisar, peça um novo.
    </Notice>
  );
  const signOutButton = account && (
    <Button variant="ghost" onClick={() => signOut('local')}>
      Sair
    </Button>
  );
  if (account?.refreshToken && account.choosingPassword) {
    return (
      <>
        <ChooseNewPassword account={account} invitation={token} onJoined={enter} />
        {signOutButton}
      </>
    );
  }
  if (token) {
    return (
      <>
        {failedLink}
        <InvitationView token={token} account={account} onJoined={enter} />
      </>
    );
  }
  if (account?.refreshToken) {
    if (account.role && !failedLink) return <Navigate to="/admin" replace />;
    return (
      <>
        {failedLink}
        {account.role ? (
          <Link to="/admin" replace className={buttonClass()}>
            Continuar como {account.email}
          </Link>
        ) : (
          <AccessDenied account={account} />
        )}
      </>
    );
  }
  return (
    <>
      {failedLink}
      {account && (
        <Notice tone="warning" title="Sua sessão terminou">
          Faça login de novo. O que você ainda não enviou fica guardado neste aparelho por 30 dias.
        </Notice>
      )}
      <Entrance
        email={account?.email}
        onSignedIn={(signedIn) => leave(signedIn.role ? '/admin' : '/')}
      />
      {signOutButton}
    </>
  );
}

export function AuthPage({ brand }: { brand: ReactNode }): ReactNode {
  return (
    <AuthFrame brand={brand}>
      <AuthView />
      <ConfirmHost />
    </AuthFrame>
  );
}
