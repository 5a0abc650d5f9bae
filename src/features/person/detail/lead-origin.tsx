import type { ReactNode } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { formatDateTime } from '@/domain/formats/time';
import { sourceOf } from '@/domain/people/origin-rows';
import { describeContext, originFields } from '@/domain/people/provenance';
import { filledInAt } from '@/domain/people/summary';
import { useLabels } from '@/store/leads/use-labels';
import { useMessages } from '@/ui/language';
import { detailMessages } from './messages';
import { Facts } from './section';

/** Where one lead came from, and when. */
export function LeadOrigin({ lead }: { lead: Lead }): ReactNode {
  const t = useMessages(detailMessages);
  const labels = useLabels();
  const when = (instant: string | number): string => formatDateTime(instant, labels.language);
  return (
    <Facts
      facts={[
        { label: t.source, value: labels.value('source', sourceOf(lead)) },
        ...describeContext(originFields(lead), labels).map(({ label, value }) => ({
          label,
          value: value(lead),
        })),
        { label: t.filledIn, value: when(filledInAt(lead)) },
        // A lead that was typed in here has no revision until the server has it.
        { label: t.received, value: lead.revision ? when(lead.created_at) : t.unsent },
        {
          label: labels.work('firstContactAt'),
          value: labels.value('firstContactAt', lead.work.firstContactAt),
        },
      ]}
    />
  );
}
