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
import { UnsentNotice } from '@/features/team/unsent-notice';
import { useMe, useTeam } from '@/store/account/signed-in';
import { useStoredDocuments } from '@/store/documents/use-document';
import { usePersonSummaries } from '@/store/leads/use-people';

export const Route = createFileRoute('/admin/')({
  validateSearch: readResultsSearch,
  component: Dashboard,
});

function Dashboard(): ReactNode {
  const { role } = useMe();
  const pages = publicPaths(useStoredDocuments()).length;
  const people = usePersonSummaries();
  const counted = useMemo(() => people && totalsOf(people), [people]);
  const pulled = useTeam()?.totals ?? undefined;
  const navigate = Route.useNavigate();
  const charts = (
    <>
      <ResultsCard
        people={people}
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
          <UnsentNotice people={people} />
          <Troubles />
          <WaitingLeads people={people} />
        </>
      }
      charts={charts}
    />
  ) : (
    <MarketingDashboard pages={pages} submissions={pulled && countOf(pulled)} charts={charts} />
  );
}
