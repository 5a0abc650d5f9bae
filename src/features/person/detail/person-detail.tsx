import type { ReactNode } from 'react';
import type { Person } from '@/domain/people/person';
import type { PersonSummary } from '@/domain/people/summary';
import type { Channel } from '@/domain/pipeline/activities';
import { meetingsOf } from '@/domain/pipeline/meetings';
import { isSpam, isTrashed } from '@/domain/pipeline/work';
import { useMe, useTeam } from '@/store/account/signed-in';
import { useMessages } from '@/ui/language';
import { type AfterLogging, CallSheet } from '../call/call-sheet';
import { ContactLinks } from '../call/contact-links';
import type { Undo } from '../call/use-log-call';
import { CofSection } from '../cof/cof-section';
import { PersonMails } from '../mail/person-mails';
import { MeetingCard } from '../meetings/meeting-card';
import { meetingMessages } from '../meetings/messages';
import { PageSection } from '../page/page-section';
import { useSeenConfirmation } from '../page/use-seen-confirmation';
import { Timeline } from '../timeline/timeline';
import { Deal } from './deal';
import { Deliveries } from './deliveries';
import { Details } from './details';
import { LatestNote } from './latest-note';
import { LeadOrigin } from './lead-origin';
import { detailMessages } from './messages';
import { PersonNotices } from './person-notices';
import { Privacy } from './privacy';
import { FoldedSection } from './section';
import { SharedContact } from './shared-contact';
import { Standing } from './standing';

interface PersonDetailProps {
  person: Person;
  summary: PersonSummary;
  all: readonly PersonSummary[];
  /** The call that awaits its outcome. */
  call: Channel | undefined;
  onCall: (call: Channel | undefined) => void;
  onLogged: (undo: Undo, then: AfterLogging) => void;
  onOpen: (id: string | undefined) => void;
}

export function PersonDetail(props: PersonDetailProps): ReactNode {
  const { person, summary, all, call, onCall, onLogged, onOpen } = props;
  const t = useMessages(detailMessages);
  const { title: meetingsTitle } = useMessages(meetingMessages);
  const { role } = useMe();
  const team = useTeam();
  const meetings = meetingsOf(summary).reverse();
  useSeenConfirmation(person);
  return (
    <div className="@container grid grid-cols-1 gap-3">
      {/* The sheet asks for the stage and the next step, so it takes their place. The rest stays to be read during the call. */}
      {call ? (
        <CallSheet
          key={call}
          person={person}
          summary={summary}
          channel={call}
          onLogged={onLogged}
          onDismiss={() => onCall(undefined)}
        />
      ) : (
        <>
          <Standing person={summary} />
          <ContactLinks person={person} summary={summary} onCall={onCall} />
        </>
      )}
      <PersonNotices person={person} />
      {meetings.length > 0 && (
        <ul aria-label={meetingsTitle} className="grid grid-cols-1 gap-2">
          {meetings.map((meeting) => (
            <MeetingCard key={meeting.booking?.id ?? ''} {...{ person, summary, meeting }} />
          ))}
        </ul>
      )}
      <LatestNote person={person} />
      <Details person={person} all={all} onOpen={onOpen} />
      <SharedContact person={person} all={all} onOpen={onOpen} />
      <Deal person={summary} />
      <CofSection person={person} summary={summary} />
      {!isTrashed(person) && !isSpam(person) && <PageSection person={person} summary={summary} />}
      <PersonMails person={person} />
      <Timeline person={person} takesNotes={!call} />
      <div>
        <FoldedSection title={t.origin}>
          <LeadOrigin lead={person} />
        </FoldedSection>
        {team?.has_destinations && <Deliveries id={person.id} />}
        {role === 'admin' && <Privacy person={person} onErased={() => onOpen(undefined)} />}
      </div>
    </div>
  );
}
