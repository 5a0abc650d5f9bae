import { ChevronDown, ChevronUp, MailOpen, SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { leadMessages } from '@/domain/people/messages';
import { type LeadSummary, nameOf } from '@/domain/people/summary';
import type { ChangeSearch, InboxSearch } from '@/domain/pipeline/inbox-search';
import { useHoldUpdates } from '@/store/browser/activity';
import { markSeen } from '@/store/leads/unseen';
import { useLead } from '@/store/leads/use-leads';
import { IconButton } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { useLeaveGuard } from '@/ui/use-leave-guard';
import { DetailFrame } from './detail-frame';
import { LeadDetail } from './lead-detail';
import type { LoggedCall } from './logged-call';
import { detailMessages } from './messages';

interface DetailPaneProps {
  search: InboxSearch;
  all: readonly LeadSummary[];
  shown: readonly LeadSummary[];
  /** Shown above the lead. */
  notice: ReactNode;
  onSearch: ChangeSearch;
  onOpen: (id: string | undefined) => void;
  onLogged: (call: LoggedCall, next: string | undefined) => void;
}

/** The leads around the open one. Once a change takes it off the list, those around its place. */
function useNeighbours(
  shown: readonly LeadSummary[],
  id: string | undefined,
): (string | undefined)[] {
  const at = id ? shown.findIndex((lead) => lead.id === id) : -1;
  const [place, setPlace] = useState({ id, at });
  if (place.id !== id || (at >= 0 && place.at !== at)) setPlace({ id, at });
  return [shown[place.at - 1]?.id, shown[at >= 0 ? at + 1 : place.at]?.id];
}

export function DetailPane({
  search,
  shown,
  notice,
  onSearch,
  onLogged,
  ...detail
}: DetailPaneProps): ReactNode {
  const id = search.lead;
  const t = useMessages(detailMessages);
  const { noName } = useMessages(leadMessages);
  const found = useLead(id);
  const [previous, next] = useNeighbours(shown, id);
  // A half-written note waits while its author looks at another lead.
  const [drafts, setDrafts] = useState<Record<string, string>>({});
  const unsaved = Object.values(drafts).some((text) => text.trim());
  useHoldUpdates(unsaved);
  useLeaveGuard(unsaved);

  const lead = id ? found : undefined;
  useEffect(() => {
    if (lead) markSeen(lead.id).catch(console.error);
  }, [lead]);
  const name = (lead && nameOf(lead)) || noName;
  const step = (label: string, icon: typeof ChevronUp, to: string | undefined): ReactNode => (
    <IconButton
      data-repeats
      label={label}
      icon={icon}
      disabled={!to}
      onClick={() => detail.onOpen(to)}
    />
  );
  return (
    <DetailFrame
      openId={found === undefined ? undefined : id}
      title={lead ? name : t.region}
      placeholder={<EmptyState icon={MailOpen} title={t.choose} description={t.chooseWhy} />}
      onClose={() => detail.onOpen(undefined)}
    >
      {notice}
      {lead ? (
        <LeadDetail
          key={lead.id}
          lead={lead}
          draft={{
            text: drafts[lead.id] ?? '',
            onChange: (text) => setDrafts((others) => ({ ...others, [lead.id]: text })),
          }}
          stepper={
            <>
              {step(t.previous, ChevronUp, previous)}
              {step(t.next, ChevronDown, next)}
            </>
          }
          // Until the next lead has been read, this is still the one before.
          call={lead.id === id ? search.call : undefined}
          onCall={(call) => onSearch({ call })}
          onLogged={(undo) => onLogged({ id: lead.id, name, undo }, next)}
          {...detail}
        />
      ) : (
        <EmptyState icon={SearchX} title={t.missing} description={t.missingWhy} />
      )}
    </DetailFrame>
  );
}
