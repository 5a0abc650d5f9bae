import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { publicPaths } from '@/app/public-paths';
import { DashboardPage } from '@/features/dashboard/dashboard-page';
import { LeadCharts } from '@/features/leads/charts/lead-charts';
import { useStoredDocuments } from '@/store/documents/use-document';

export const Route = createFileRoute('/admin/')({ component: Dashboard });

function Dashboard(): ReactNode {
  return <DashboardPage pages={publicPaths(useStoredDocuments()).length} charts={<LeadCharts />} />;
}
