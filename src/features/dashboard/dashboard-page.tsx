import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import type { Finding } from '@/domain/site/checklist/checks';
import { useLatestPeople } from '@/store/leads/use-people';
import { useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { ChecklistCard, ChecklistLink, useFindings } from './checklist/checklist-card';
import { Counters } from './counters';
import { SiteDataCard } from './site-data/site-data-card';
import { SubmissionsCard } from './submissions/submissions-card';

const LATEST = 10;

const messages = {
  description: {
    pt: 'O que chegou e o que falta fazer no site.',
    en: 'What has come in, and what the site still needs.',
  },
} satisfies Messages;

interface DashboardProps {
  pages: number;
}

function Frame({ findings, children }: { findings: Finding[]; children: ReactNode }): ReactNode {
  const t = useMessages(messages);
  return (
    <>
      <PageHeader
        title="Dashboard"
        description={t.description}
        actions={<ChecklistLink findings={findings} />}
      />
      <div className="grid grid-cols-1 gap-6">{children}</div>
    </>
  );
}

export function AdminDashboard({
  pages,
  waiting,
}: DashboardProps & { waiting: ReactNode }): ReactNode {
  const submissions = useLatestPeople(LATEST);
  const findings = useFindings();
  return (
    <Frame findings={findings}>
      {waiting}
      <Counters pages={pages} submissions={submissions?.ids.length} />
      <SubmissionsCard scope="recent" submissions={submissions} />
      <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[5fr_4fr]">
        <ChecklistCard findings={findings} />
        <SiteDataCard />
      </div>
    </Frame>
  );
}

/** Totals only. Replacing the whole site would replace its webhooks too, so that is for admins. */
export function MarketingDashboard({
  pages,
  submissions,
}: DashboardProps & { submissions?: number }): ReactNode {
  const findings = useFindings();
  return (
    <Frame findings={findings}>
      <Counters pages={pages} submissions={submissions} />
      <ChecklistCard findings={findings} />
    </Frame>
  );
}
