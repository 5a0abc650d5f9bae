import { createFileRoute } from '@tanstack/react-router';
import { type ReactNode, useMemo } from 'react';
import { publicPaths } from '@/app/public-paths';
import { totalsOf } from '@/domain/leads/totals';
import { AdminDashboard, MarketingDashboard } from '@/features/dashboard/dashboard-page';
import { LeadCharts } from '@/features/leads/charts/lead-charts';
import { countOf } from '@/features/leads/charts/tallies';
import { WaitingLeads } from '@/features/leads/waiting-leads';
import { useMe, useTeam } from '@/store/account/signed-in';
import { useStoredDocuments } from '@/store/documents/use-document';
import { useLeadSummaries } from '@/store/leads/use-leads';

export const Route = createFileRoute('/admin/')({ component: Dashboard });

function Dashboard(): ReactNode {
  const { role } = useMe();
  const pages = publicPaths(useStoredDocuments()).length;
  const leads = useLeadSummaries();
  const counted = useMemo(() => leads && totalsOf(leads), [leads]);
  const pulled = useTeam()?.totals ?? undefined;
  return role === 'admin' ? (
    <AdminDashboard
      pages={pages}
      waiting={<WaitingLeads leads={leads} />}
      charts={<LeadCharts totals={counted} />}
    />
  ) : (
    <MarketingDashboard
      pages={pages}
      submissions={pulled && countOf(pulled)}
      charts={<LeadCharts totals={pulled} />}
    />
  );
}
