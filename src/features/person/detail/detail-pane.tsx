import { ChevronDown, ChevronUp, PhoneCall } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { formatDay } from '@/domain/formats/time';
import { leadMessages } from '@/domain/people/messages';
import { type PersonSummary, summarize } from '@/domain/people/summary';
import type { ChangeSearch, InboxSearch } from '@/domain/pipeline/inbox-search';
import { useMe } from '@/store/account/signed-in';
import { useUnloggedCall } from '@/store/browser/call-drafts';
import { useForgetErasedDrafts } from '@/store/leads/erased-drafts';
import { markSeen } from '@/store/leads/unseen';
import { useLabels } from '@/store/leads/use-labels';
import { usePerson } from '@/store/leads/use-people';
import { Badge } from '@/ui/badge';
import { IconButton } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { MenuItem } from '@/ui/menu';
import { MoreMenu } from '../actions/more-menu';
import { OptOutItem } from '../rights/opt-out';
import { AbsentPerson } from './absent-person';
import { DetailFrame } from './detail-frame';
import type { LoggedCall } from './logged-call';
import { detailMessages } from './messages';
import { PersonDetail } from './person-detail';

interface DetailPaneProps {
  search: InboxSearch;
  all: readonly PersonSummary[];
  shown: readonly PersonSummary[];
  /** Shown above the person. */
  notice: ReactNode;
  onSearch: ChangeSearch;
  onOpen: (id: string | undefined) => void;
  onLogged: (call: LoggedCall, next: string | undefined) => void;
}

/** The people around the open one. Once a change takes them off the list, those around their place. */
function useNeighbours(
  shown: readonly PersonSummary[],
  id: string | undefined,
): (string | undefined)[] {
  const at = id ? shown.findIndex((person) => person.id === id) : -1;
  const [place, setPlace] = useState({ id, at });
  if (place.id !== id || (at >= 0 && place.at !== at)) setPlace({ id, at });
  return [shown[place.at - 1]?.id, shown[at >= 0 ? at + 1 : place.at]?.id];
}

function Subtitle({ person, isExample }: { person: PersonSummary; isExample: boolean }): ReactNode {
  const t = useMessages(detailMessages);
  const { submissions } = useMessages(leadMessages);
  const labels = useLabels();
  const parts = [
    labels.value('source', person.source),
    person.later && submissions(person.later.length + 1),
    t.since(formatDay(person.day, labels.language)),
  ];
  return (
    <p className="text-xs wrap-anywhere text-muted first-letter:uppercase">
      {parts.filter(Boolean).join(' · ')} {isExample && <Badge>{t.example}</Badge>}
    </p>
  );
}

/** The open person. With nobody open it draws nothing. */
export function DetailPane(props: DetailPaneProps): ReactNode {
  const { search, all, shown, notice, onSearch, onOpen, onLogged } = props;
  const id = search.lead;
  const t = useMessages(detailMessages);
  const { noName } = useMessages(leadMessages);
  const found = usePerson(id);
  const [previous, next] = useNeighbours(shown, id);
  const person = id ? found : undefined;
  const summary = useMemo(() => person && summarize(person), [person]);
  const unlogged = useUnloggedCall(person?.id);
  useForgetErasedDrafts(useMe().id);
  useEffect(() => {
    if (person) markSeen(person.id).catch(console.error);
  }, [person]);
  if (!id || found === undefined) return null;

  const name = summary?.name || noName;
  // Until the next person has been read, this is still the one before.
  const call = person?.id === id ? (search.call ?? unlogged) : undefined;
  const step = (label: string, icon: typeof ChevronUp, to: string | undefined): ReactNode => (
    <IconButton data-repeats label={label} icon={icon} disabled={!to} onClick={() => onOpen(to)} />
  );
  return (
    <DetailFrame
      openId={id}
      view={`${person?.id} ${call}`}
      title={person ? name : t.region}
      subtitle={
        summary && <Subtitle person={summary} isExample={Boolean(person?.context.example)} />
      }
      tools={
        summary && (
          <>
            {step(t.previous, ChevronUp, previous)}
            {step(t.next, ChevronDown, next)}
            <MoreMenu people={[summary]} variant="ghost">
              <MenuItem icon={PhoneCall} onSelect={() => onSearch({ call: 'phone' })}>
                {t.logCall}
              </MenuItem>
              <OptOutItem person={summary} />
            </MoreMenu>
          </>
        )
      }
      onClose={() => onOpen(undefined)}
    >
      {notice}
      {person && summary ? (
        <PersonDetail
          key={person.id}
          {...{ person, summary, all, call, onOpen }}
          onCall={(channel) => onSearch({ call: channel })}
          onLogged={(undo, then) => {
            onLogged(
              { id: person.id, name, talked: then === 'stay', undo },
              then === 'next' ? next : person.id,
            );
            if (then === 'whatsapp') onSearch({ lead: person.id, call: then });
          }}
        />
      ) : (
        <AbsentPerson id={id} />
      )}
    </DetailFrame>
  );
}
