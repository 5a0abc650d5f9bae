import { ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { describeData } from '@/domain/leads/labels';
import type { Lead } from '@/domain/leads/lead';
import { type LeadSummary, summarize } from '@/domain/leads/summary';
import { isTrashed } from '@/domain/leads/work';
import { formatDateTime } from '@/domain/time';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';
import { StageBadge } from '../lead-badges';
import { MoreMenu } from '../more-menu';
import { describeContext, ORIGIN } from '../provenance';
import { samePerson } from '../select-leads';
import { useLabels } from '../use-labels';
import { ContactLinks } from './contact-links';
import { LeadNotes, type NoteDraft } from './lead-notes';
import { LeadNotices } from './lead-notices';
import { detailMessages } from './messages';
import { Privacy } from './privacy';
import { Progress } from './progress';
import { Facts, Section } from './section';

interface LeadDetailProps {
  lead: Lead;
  all: readonly LeadSummary[];
  owners: readonly string[];
  draft: NoteDraft;
  /** The buttons to the leads before and after this one. */
  stepper: ReactNode;
  onOpen: (id: string | undefined) => void;
}

export function LeadDetail({
  lead,
  all,
  owners,
  draft,
  stepper,
  onOpen,
}: LeadDetailProps): ReactNode {
  const t = useMessages(detailMessages);
  const labels = useLabels();
  const summary = useMemo(() => summarize(lead), [lead]);
  const related = useMemo(() => samePerson(all, summary), [all, summary]);
  const when = (instant: string | number): string => formatDateTime(instant, labels.language);
  const kind = ({ booking }: LeadSummary): string =>
    labels.value('form_id', booking ? 'scheduling' : 'contact');

  return (
    <div className="@container grid grid-cols-1 gap-5">
      <div className="grid grid-cols-1 gap-3">
        <div className="flex items-center gap-1">
          <p className="mr-auto flex flex-wrap items-center gap-x-2 text-sm text-muted">
            <span className="font-medium text-heading">{kind(summary)}</span>
            {lead.context.example && <Badge>{t.example}</Badge>}
            <span>{when(summary.at)}</span>
          </p>
          {stepper}
          <MoreMenu leads={[lead]} />
        </div>
        <LeadNotices lead={lead} />
        <ContactLinks lead={summary} />
      </div>
      <Section title={t.sent}>
        <Facts facts={describeData(lead.data, labels.language)} />
      </Section>
      {related.length > 0 && (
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
                      {kind(other)} · {when(other.at)}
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
      )}
      <Progress lead={lead} owners={owners} />
      <LeadNotes lead={lead} draft={draft} />
      <Section title={t.origin}>
        <Facts
          facts={[
            ...describeContext(ORIGIN, labels).map(({ label, value }) => ({
              label,
              value: value(lead),
            })),
            { label: t.filledIn, value: when(summary.at) },
            { label: t.received, value: when(lead.created_at) },
          ]}
        />
      </Section>
      <Privacy lead={lead} related={related} onErased={() => onOpen(undefined)} />
    </div>
  );
}
