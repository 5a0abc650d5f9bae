import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { countOf } from '@/domain/results/tallies';
import { publicPaths } from '@/domain/site/pages/pages';
import { AdminDashboard, MarketingDashboard } from '@/features/dashboard/dashboard-page';
import { WaitingLeads } from '@/features/inbox/waiting-leads';
import { Troubles } from '@/features/integrations/troubles';
import { OnHoldNotice } from '@/features/team/on-hold-notice';
import { UnsentNotice } from '@/features/team/unsent-notice';
import { useMe, useTeam } from '@/store/account/signed-in';
import { useStoredDocuments } from '@/store/documents/use-document';
import { usePersonSummaries } from '@/store/leads/use-people';

export const Route = createFileRoute('/admin/')({
  component: Dashboard,
});

function Dashboard(): ReactNode {
  const { role } = useMe();
  const pages = publicPaths(useStoredDocuments()).length;
  const people = usePersonSummaries();
  const pulled = useTeam()?.totals ?? undefined;
  return role === 'admin' ? (
    <AdminDashboard pages={pages}>
      <OnHoldNotice />
      <UnsentNotice people={people} />
      <Troubles />
      <WaitingLeads people={people} />
    </AdminDashboard>
  ) : (
    <MarketingDashboard pages={pages} submissions={pulled && countOf(pulled)}>
      {null}
    </MarketingDashboard>
  );
}
