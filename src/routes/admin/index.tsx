import { createFileRoute } from '@tanstack/react-router';
import { type ReactNode, useMemo } from 'react';
import { readResultsSearch } from '@/domain/results/results-search';
import { countOf } from '@/domain/results/tallies';
import { totalsOf } from '@/domain/results/totals';
import { publicPaths } from '@/domain/site/pages/pages';
import { AdminDashboard, MarketingDashboard } from '@/features/dashboard/dashboard-page';
import { WaitingLeads } from '@/features/inbox/waiting-leads';
import { Troubles } from '@/features/integrations/troubles';
import { LeadCharts } from '@/features/results/lead-charts';
import { ResultsCard } from '@/features/results/results-card';
import { OnHoldNotice } from '@/features/team/on-hold-notice';
import { useMe, useTeam } from '@/store/account/signed-in';
import { useStoredDocuments } from '@/store/documents/use-document';
import { useLeadSummaries } from '@/store/leads/use-leads';

export const Route = createFileRoute('/admin/')({
  validateSearch: readResultsSearch,
  component: Dashboard,
});

function Dashboard(): ReactNode {
  const { role } = useMe();
  const pages = publicPaths(useStoredDocuments()).length;
  const leads = useLeadSummaries();
  const counted = useMemo(() => leads && totalsOf(leads), [leads]);
  const pulled = useTeam()?.totals ?? undefined;
  const navigate = Route.useNavigate();
  const charts = (
    <>
      <ResultsCard
        leads={leads}
        search={Route.useSearch()}
        onSearch={(change) =>
          navigate({
            search: (current) => ({ ...current, ...change }),
            replace: true,
            resetScroll: false,
          })
        }
      />
      <LeadCharts totals={role === 'admin' ? counted : pulled} />
    </>
  );
  return role === 'admin' ? (
    <AdminDashboard
      pages={pages}
      waiting={
        <>
          <OnHoldNotice />
          <Troubles />
          <WaitingLeads leads={leads} />
        </>
      }
      charts={charts}
    />
  ) : (
    <MarketingDashboard pages={pages} submissions={pulled && countOf(pulled)} charts={charts} />
  );
}
