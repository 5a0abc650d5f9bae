import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { events } from '@/domain/site/content/events';
import { useArrivals } from '@/store/leads/use-people';
import { buttonClass } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { messages } from './messages';
import { MissedConsultants } from './missed-consultants';
import { RescueImport } from './rescue-import';
import { TabletReport } from './tablet-report';
import { TestLeads } from './test-leads';

export function StandPage(): ReactNode {
  const t = useMessages(messages);
  const arrivals = useArrivals();
  const link = buttonClass({ variant: 'secondary' });
  return (
    <>
      <PageHeader
        title={t.title}
        description={t.description}
        actions={
          <>
            <Link to="/admin/content" search={{ doc: events.key }} className={link}>
              {t.editEvents}
            </Link>
            <Link to="/estande" className={link}>
              {t.setUp}
            </Link>
          </>
        }
      />
      <MissedConsultants leads={arrivals?.missed} />
      <div className="grid items-start gap-5 xl:grid-cols-[3fr_2fr]">
        <TabletReport arrivals={arrivals} />
        <div className="grid min-w-0 gap-5">
          <RescueImport />
          <TestLeads tests={arrivals?.tests} />
        </div>
      </div>
    </>
  );
}
