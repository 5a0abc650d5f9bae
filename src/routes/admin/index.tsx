import { createFileRoute, redirect } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { publicPaths } from '@/domain/site/pages/pages';
import { AdminDashboard, MarketingDashboard } from '@/features/dashboard/dashboard-page';
import { WaitingLeads } from '@/features/inbox/waiting-leads';
import { Troubles } from '@/features/integrations/troubles';
import { MonthSummary } from '@/features/results/month-summary';
import { OnHoldNotice } from '@/features/team/on-hold-notice';
import { UnsentNotice } from '@/features/team/unsent-notice';
import { countPeople } from '@/online/results';
import { useAnswer } from '@/online/use-answer';
import { useMe } from '@/store/account/signed-in';
import { useStoredDocuments } from '@/store/documents/use-document';
import { usePersonSummaries } from '@/store/leads/use-people';

export const Route = createFileRoute('/admin/')({
  // Saved links to the table by origin name this page.
  beforeLoad: ({ search }) => {
    if ('by' in search || 'period' in search)
      throw redirect({
        to: '/admin/results',
        search: { period: 'month', ...(search as object) },
        hash: 'origin',
        replace: true,
      });
  },
  component: Dashboard,
});

/** Marketing's device holds no leads, so the server counts them. */
function ForMarketing({ pages, children }: { pages: number; children: ReactNode }): ReactNode {
  return (
    <MarketingDashboard pages={pages} submissions={useAnswer(countPeople).answer}>
      {children}
    </MarketingDashboard>
  );
}

function Dashboard(): ReactNode {
  const { role } = useMe();
  const pages = publicPaths(useStoredDocuments()).length;
  const people = usePersonSummaries();
  const month = <MonthSummary people={people} />;
  if (role !== 'admin') return <ForMarketing pages={pages}>{month}</ForMarketing>;
  return (
    <AdminDashboard pages={pages}>
      <OnHoldNotice />
      <UnsentNotice people={people} />
      <Troubles />
      <WaitingLeads people={people} />
      {month}
    </AdminDashboard>
  );
}
