import { Pencil } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { formatDateTime } from '@/domain/formats/time';
import { describeData } from '@/domain/people/labels';
import { describeContext, originFields } from '@/domain/people/provenance';
import { relatedLeads } from '@/domain/people/repeat-contacts';
import { type LeadSummary, personOf, summarize } from '@/domain/people/summary';
import { type Channel, correctedData, isTrashed, workText } from '@/domain/pipeline/work';
import { useMe, useTeam } from '@/store/account/signed-in';
import { useLabels } from '@/store/leads/use-labels';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { MoreMenu } from '../actions/more-menu';
import { CorrectionDialog } from '../contact/correction';
import { contactMessages } from '../contact/messages';
import { CallPanel } from './call-panel';
import { ContactLinks } from './contact-links';
import { Deliveries } from './deliveries';
import { LeadNotices } from './lead-notices';
import { detailMessages } from './messages';
import type { NoteDraft } from './note-form';
import { Privacy } from './privacy';
import { Progress } from './progress';
import { RelatedLeads } from './related-leads';
import { Facts, Section } from './section';
import { Timeline } from './timeline';
import { type Undo, useCallLog } from './use-call-log';

interface LeadDetailProps {
  lead: Lead;
  all: readonly LeadSummary[];
  draft: NoteDraft;
  /** The buttons to the leads before and after this one. */
  stepper: ReactNode;
  /** The call that awaits its outcome. */
  call: Channel | undefined;
  onCall: (call: Channel | undefined) => void;
  onLogged: (undo: Undo) => void;
  onOpen: (id: string | undefined) => void;
}

export function LeadDetail(props: LeadDetailProps): ReactNode {
  const { lead, all, draft, stepper, call, onCall, onLogged, onOpen } = props;
  const t = useMessages(detailMessages);
  const { correct } = useMessages(contactMessages);
  const labels = useLabels();
  const { role } = useMe();
  const team = useTeam();
  const [correcting, setCorrecting] = useState(false);
  const summary = useMemo(() => summarize(lead), [lead]);
  // The person's other leads, and those that only share a phone or an e-mail.
  const [others, related] = useMemo(() => {
    const own = all.filter(
      (other) => other.id !== summary.id && personOf(other) === personOf(summary),
    );
    return [
      own.filter((other) => !isTrashed(other)),
      [...new Set([...own, ...relatedLeads(all, summary)])],
    ];
  }, [all, summary]);
  const logCall = useCallLog(summary, others);
  const when = (instant: string | number): string => formatDateTime(instant, labels.language);

  return (
    <div className="@container grid grid-cols-1 gap-5">
      <div className="grid grid-cols-1 gap-3">
        <div className="flex items-center gap-1">
          <p className="mr-auto flex flex-wrap items-center gap-x-2 text-sm text-muted">
            <span className="font-medium text-heading">
              {labels.value('form_id', summary.booking ? 'scheduling' : 'contact')}
            </span>
            {lead.context.example && <Badge>{t.example}</Badge>}
            <span>{when(summary.at)}</span>
          </p>
          {stepper}
          <MoreMenu leads={[lead]} />
        </div>
        <LeadNotices lead={lead} />
        <ContactLinks lead={summary} onCall={onCall} />
        {call && (
          <CallPanel
            channel={call}
            onLog={async (outcome, followUp) => {
              const undo = await logCall(call, outcome, followUp);
              if (undo) onLogged(undo);
            }}
            onDismiss={() => onCall(undefined)}
          />
        )}
      </div>
      <Section
        title={t.sent}
        action={
          <Button
            variant="ghost"
            icon={Pencil}
            onClick={() => setCorrecting(true)}
            className="-my-2.5 -mr-3 px-3!"
          >
            {correct}
          </Button>
        }
      >
        <Facts facts={describeData(correctedData(lead), labels.language)} />
      </Section>
      <Timeline lead={lead} otherIds={others.map(({ id }) => id)} draft={draft} />
      <Progress lead={lead} others={others} />
      {related.length > 0 && <RelatedLeads related={related} onOpen={onOpen} />}
      <Section title={t.origin}>
        <Facts
          facts={[
            {
              label: t.source,
              value: lead.context.utm_source ? '' : labels.value('source', summary.source),
            },
            ...describeContext(originFields(lead), labels).map(({ label, value }) => ({
              label,
              value: value(lead),
            })),
            { label: t.filledIn, value: when(summary.at) },
            // A lead that was typed in here has no revision until the server has it.
            { label: t.received, value: lead.revision ? when(lead.created_at) : t.unsent },
            {
              label: labels.work('firstContactAt'),
              value: labels.value('firstContactAt', workText(lead, 'firstContactAt')),
            },
          ]}
        />
      </Section>
      {team?.has_destinations && <Deliveries id={lead.id} />}
      {role === 'admin' && (
        <Privacy lead={lead} related={related} onErased={() => onOpen(undefined)} />
      )}
      {correcting && (
        <CorrectionDialog
          lead={lead}
          all={all}
          onOpen={onOpen}
          onClose={() => setCorrecting(false)}
        />
      )}
    </div>
  );
}
