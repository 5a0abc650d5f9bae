import { type ReactNode, useMemo } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { leadMessages } from '@/domain/people/messages';
import type { Person } from '@/domain/people/person';
import { type PersonSummary, summarizeLead } from '@/domain/people/summary';
import type { Call, Channel } from '@/domain/pipeline/activities';
import { type FollowUp, logCall } from '@/domain/pipeline/gestures';
import { useMe, useTeam } from '@/store/account/signed-in';
import { act, undoGesture } from '@/store/leads/act';
import { useLabels } from '@/store/leads/use-labels';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { MoreMenu } from '../actions/more-menu';
import type { NoteDraft } from '../timeline/note-form';
import { Timeline } from '../timeline/timeline';
import { CallPanel } from './call-panel';
import { ContactLinks } from './contact-links';
import { Deliveries } from './deliveries';
import { Details } from './details';
import { LeadOrigin } from './lead-origin';
import { detailMessages } from './messages';
import { PersonNotices } from './person-notices';
import { Privacy } from './privacy';
import { Progress } from './progress';
import { Section } from './section';
import { SharedContact } from './shared-contact';

interface PersonDetailProps {
  person: Person;
  all: readonly PersonSummary[];
  draft: NoteDraft;
  /** The buttons to the people before and after this one. */
  stepper: ReactNode;
  /** The call that awaits its outcome. */
  call: Channel | undefined;
  onCall: (call: Channel | undefined) => void;
  onLogged: (undo: () => Promise<void>) => void;
  onOpen: (id: string | undefined) => void;
}

export function PersonDetail(props: PersonDetailProps): ReactNode {
  const { person, all, draft, stepper, call, onCall, onLogged, onOpen } = props;
  const t = useMessages(detailMessages);
  const { submissions } = useMessages(leadMessages);
  const labels = useLabels();
  const attempt = useAttempt();
  const { role } = useMe();
  const team = useTeam();
  const first = useMemo(() => summarizeLead(person), [person]);

  async function log(logged: Call, followUp: FollowUp): Promise<void> {
    await attempt(async () => {
      const done = await act([person], logCall(logged, followUp));
      onLogged(() => undoGesture(done));
    });
  }

  return (
    <div className="@container grid grid-cols-1 gap-5">
      <div className="grid grid-cols-1 gap-3">
        <div className="flex items-center gap-1">
          <p className="mr-auto flex flex-wrap items-center gap-x-2 text-sm text-muted">
            <span className="font-medium text-heading">
              {person.later.length > 0
                ? submissions(person.later.length + 1)
                : labels.value('form_id', first.booking ? 'scheduling' : 'contact')}
            </span>
            {person.context.example && <Badge>{t.example}</Badge>}
            <span>
              {person.later.length > 0 && `${t.since} `}
              {formatDateTime(first.at, labels.language)}
            </span>
          </p>
          {stepper}
          <MoreMenu people={[person]} />
        </div>
        <PersonNotices person={person} />
        <ContactLinks lead={first} onCall={onCall} />
        {call && (
          <CallPanel
            channel={call}
            onLog={(outcome, followUp) => log({ channel: call, outcome }, followUp)}
            onDismiss={() => onCall(undefined)}
          />
        )}
      </div>
      <Details person={person} all={all} onOpen={onOpen} />
      <SharedContact person={person} all={all} onOpen={onOpen} />
      <Progress person={person} arrived={first.day} />
      <Timeline person={person} draft={draft} />
      <Section title={t.origin}>
        <LeadOrigin lead={person} />
      </Section>
      {team?.has_destinations && <Deliveries id={person.id} />}
      {role === 'admin' && <Privacy person={person} onErased={() => onOpen(undefined)} />}
    </div>
  );
}
