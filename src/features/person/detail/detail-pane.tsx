import { ChevronDown, ChevronUp, MailOpen } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { leadMessages } from '@/domain/people/messages';
import { type PersonSummary, nameOf } from '@/domain/people/summary';
import type { ChangeSearch, InboxSearch } from '@/domain/pipeline/inbox-search';
import { useHoldUpdates } from '@/store/browser/activity';
import { markSeen } from '@/store/leads/unseen';
import { usePerson } from '@/store/leads/use-people';
import { IconButton } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { useLeaveGuard } from '@/ui/use-leave-guard';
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
  const found = usePerson(id);
  const [previous, next] = useNeighbours(shown, id);
  // A half-written note waits while its author looks at someone else.
  const [drafts, setDrafts] = useState<Record<string, string>>({});
  const unsaved = Object.values(drafts).some((text) => text.trim());
  useHoldUpdates(unsaved);
  useLeaveGuard(unsaved);

  const person = id ? found : undefined;
  useEffect(() => {
    if (person) markSeen(person.id).catch(console.error);
  }, [person]);
  const name = (person && nameOf(person)) || noName;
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
      title={person ? name : t.region}
      placeholder={<EmptyState icon={MailOpen} title={t.choose} description={t.chooseWhy} />}
      onClose={() => detail.onOpen(undefined)}
    >
      {notice}
      {person ? (
        <PersonDetail
          key={person.id}
          person={person}
          draft={{
            text: drafts[person.id] ?? '',
            onChange: (text) => setDrafts((others) => ({ ...others, [person.id]: text })),
          }}
          stepper={
            <>
              {step(t.previous, ChevronUp, previous)}
              {step(t.next, ChevronDown, next)}
            </>
          }
          // Until the next person has been read, this is still the one before.
          call={person.id === id ? search.call : undefined}
          onCall={(call) => onSearch({ call })}
          onLogged={(undo) => onLogged({ id: person.id, name, undo }, next)}
          {...detail}
        />
      ) : (
        <AbsentPerson id={id} />
      )}
    </DetailFrame>
  );
}
