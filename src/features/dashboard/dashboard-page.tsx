import type { ReactNode } from 'react';
import { useLatestPeople } from '@/store/leads/use-people';
import { PageHeader } from '@/ui/page-header';
import { ChecklistCard } from './checklist/checklist-card';
import { Counters } from './counters';
import { RetentionCard } from './retention/retention-card';
import { SiteDataCard } from './site-data/site-data-card';
import { SubmissionsCard } from './submissions/submissions-card';

const LATEST = 10;

interface DashboardProps {
  pages: number;
  /** What comes first: whatever needs an answer, and the month's results. */
  children: ReactNode;
}

function Frame({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <PageHeader title="Dashboard" />
      <div className="grid grid-cols-1 gap-4">{children}</div>
    </>
  );
}

export function AdminDashboard({ pages, children }: DashboardProps): ReactNode {
  const submissions = useLatestPeople(LATEST);
  return (
    <Frame>
      {children}
      <ChecklistCard open={false} />
      <Counters pages={pages} submissions={submissions?.ids.length} />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[4fr_3fr]">
        <SubmissionsCard scope="recent" submissions={submissions} />
        <SiteDataCard />
      </div>
      <RetentionCard />
    </Frame>
  );
}

/** Totals only. Replacing the whole site would replace its webhooks too, so that is for admins. */
export function MarketingDashboard({
  pages,
  submissions,
  children,
}: DashboardProps & { submissions?: number }): ReactNode {
  return (
    <Frame>
      {children}
      <ChecklistCard />
      <Counters pages={pages} submissions={submissions} />
    </Frame>
  );
}
