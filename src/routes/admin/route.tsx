import { createFileRoute, Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { AdminShell } from '@/features/admin-shell/admin-shell';
import { StoppedAlerts } from '@/features/admin-shell/stopped-alerts';
import { AccountMenu } from '@/features/auth/account-menu';
import { AdminGuard } from '@/features/auth/admin-guard';
import { Logo } from '@/features/site/frame/logo';
import { KeptSummaries } from '@/store/leads/kept-summaries';
import css from '@/ui/panel.css?inline';

export const Route = createFileRoute('/admin')({ component: Admin });

function Admin(): ReactNode {
  return (
    <AdminGuard>
      {(admin) => (
        <>
          <style data-panel>{css}</style>
          <AdminShell
            admin={admin}
            brand={<Logo />}
            accountMenu={<AccountMenu email={admin.email} />}
          >
            <StoppedAlerts />
            <KeptSummaries key={admin.userId}>
              <Outlet />
            </KeptSummaries>
          </AdminShell>
        </>
      )}
    </AdminGuard>
  );
}
