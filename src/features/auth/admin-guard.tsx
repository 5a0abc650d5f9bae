import { Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useAccount } from '@/store/account/use-account';
import type { Account } from '@/store/meta';
import { useSigningOut } from './use-sign-out';

/** Opens from the stored account, so offline too. The server checks rights on every request. */
export function AdminGuard({ children }: { children: (admin: Account) => ReactNode }): ReactNode {
  const account = useAccount();
  const signingOut = useSigningOut();
  if (account?.isAdmin) return children(account);
  if (account === undefined || signingOut)
    return <div aria-busy className="min-h-dvh bg-surface" />;
  return <Navigate to="/auth" replace ignoreBlocker />;
}
