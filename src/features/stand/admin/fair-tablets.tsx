import type { ReactNode } from 'react';
import type { FairEvent } from '@/domain/site/content/events';
import { useArrivals } from '@/store/leads/use-people';
import { MissedConsultants } from './missed-consultants';
import { RescueImport } from './rescue-import';
import { TabletReport } from './tablet-report';
import { TestLeads } from './test-leads';

/** What a fair's tablets have sent, and the remedies for when something went wrong on one. */
export function FairTablets({ fair }: { fair: FairEvent | undefined }): ReactNode {
  const arrivals = useArrivals();
  return (
    <div className="min-w-0">
      <MissedConsultants leads={arrivals?.missed} />
      <TabletReport fair={fair} arrivals={arrivals}>
        {(hasGaps) => (
          <>
            <RescueImport needed={hasGaps} />
            <TestLeads tests={arrivals?.tests} />
          </>
        )}
      </TabletReport>
    </div>
  );
}
