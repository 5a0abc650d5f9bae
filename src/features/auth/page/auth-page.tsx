import { Navigate, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useAccount } from '@/store/account/use-account';
import { Button } from '@/ui/button';
import { ConfirmHost } from '@/ui/confirm';
import { Notice } from '@/ui/notice';
import { useSignOut } from '../use-sign-out';
import { AccessDenied } from './access-denied';
import { AuthFrame } from './auth-frame';
import { useEmailLink } from './email-link';
import { Entrance } from './entrance';
import { ChooseNewPassword } from './password-reset';

/** No form is prerendered: submitted before the scripts load, it would put a password in the URL. */
function AuthView(): ReactNode {
  const account = useAccount();
  const link = useEmailLink();
  const navigate = useNavigate();
  const signOut = useSignOut();
  const [leaving, setLeaving] = useState(false);
  const leave = (admin: boolean): void => {
    setLeaving(true);
    void navigate({ to: admin ? '/admin' : '/', replace: true });
  };

  if (account === undefined || link === 'reading' || leaving) {
    return (
      <p role="status" className="text-sm text-muted">
        Carregando...
      </p>
    );
  }
  if (account && !account.tokenRefused) {
    if (link === 'recovery') return <ChooseNewPassword onDone={() => leave(account.isAdmin)} />;
    return account.isAdmin ? (
      <Navigate to="/admin" replace />
    ) : (
      <AccessDenied email={account.email} />
    );
  }
  return (
    <>
      {link === 'failed' && (
        <Notice tone="danger" title="Não foi possível usar este link">
          Ele pode ter expirado ou já ter sido usado. Faça login ou peça um novo.
        </Notice>
      )}
      {account && (
        <Notice tone="warning" title="Sua sessão terminou">
          Faça login de novo. O que ainda não foi enviado continua guardado neste aparelho.
        </Notice>
      )}
      <Entrance email={account?.email} onSignedIn={({ isAdmin }) => leave(isAdmin)} />
      {account && (
        <Button variant="ghost" onClick={() => signOut('local')}>
          Sair
        </Button>
      )}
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
