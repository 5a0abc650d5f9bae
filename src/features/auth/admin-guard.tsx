import { Navigate } from '@tanstack/react-router';
import { type ReactNode, useMemo } from 'react';
import { MeContext, TeamContext } from '@/store/account/signed-in';
import { useAccount, useStoredTeam } from '@/store/account/use-account';
import type { Account } from '@/store/meta';
import { useSigningOut } from './use-sign-out';

/** Opens from the stored account, so offline too. The server checks rights on every request. */
export function AdminGuard({ children }: { children: (account: Account) => ReactNode }): ReactNode {
  const account = useAccount();
  const team = useStoredTeam();
  const signingOut = useSigningOut();
  const me = useMemo(() => {
    const role = account?.role;
    return account && role && { id: account.userId, name: account.name || account.email, role };
  }, [account]);
  if (account && me && !account.choosingPassword) {
    // Nothing that a screen holds passes from one person or role to the next.
    return (
      <MeContext key={`${me.id} ${me.role}`} value={me}>
        <TeamContext value={team}>{children(account)}</TeamContext>
      </MeContext>
    );
  }
  if (account === undefined || signingOut)
    return <div aria-busy className="min-h-dvh bg-surface" />;
  return <Navigate to="/auth" replace ignoreBlocker />;
}
