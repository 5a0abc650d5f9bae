import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import type { LeadSummary } from '@/domain/people/summary';
import { isTrashed } from '@/domain/pipeline/work';
import { useLabels } from '@/store/leads/use-labels';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';
import { StageBadge } from '@/ui/lead-badges';
import { detailMessages } from './messages';
import { Section } from './section';

interface RelatedLeadsProps {
  related: readonly LeadSummary[];
  onOpen: (id: string) => void;
}

export function RelatedLeads({ related, onOpen }: RelatedLeadsProps): ReactNode {
  const t = useMessages(detailMessages);
  const labels = useLabels();
  return (
    <Section title={t.related}>
      <ul className="grid max-h-64 grid-cols-1 gap-2 overflow-y-auto">
        {related.map((other) => (
          <li key={other.id}>
            <button
              type="button"
              onClick={() => onOpen(other.id)}
              className="flex w-full items-center gap-2 rounded-xl border px-4 py-2.5 text-left text-sm -outline-offset-2 hover:bg-surface"
            >
              <span className="min-w-0 flex-1">
                <span className="block truncate font-medium text-heading">{other.name}</span>
                <span className="text-muted">
                  {labels.value('form_id', other.booking ? 'scheduling' : 'contact')} ·{' '}
                  {formatDateTime(other.at, labels.language)}
                </span>
              </span>
              {isTrashed(other) ? (
                <Badge>{t.inTrash}</Badge>
              ) : (
                <StageBadge lead={other} labels={labels} />
              )}
              <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
