import { UserRoundPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ROLE_NAMES } from '@/domain/team/team';
import { NotLoaded } from '@/online/not-loaded';
import { listTeam, type Person, type Roster } from '@/online/team';
import { useAnswer } from '@/online/use-answer';
import { useMe } from '@/store/account/signed-in';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { CardRow, CardRows } from '@/ui/card-rows';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { AssignmentCard } from './assignment-card';
import { VersionsCard } from './cof/versions-card';
import { InviteDialog } from './invite-dialog';
import { MemberDialog } from './member-dialog';
import { messages } from './messages';
import { PlaybookCard } from './playbook/playbook-card';

const STATE_TONES = {
  active: 'success',
  away: 'neutral',
  on_hold: 'warning',
  invited: 'warning',
  expired: 'danger',
  listed: 'warning',
} as const;

const isHandingOn = ({ handovers }: Roster): boolean => handovers.length > 0;

interface PersonRowProps {
  person: Person;
  byState: boolean;
  onOpen: () => void;
}

function PersonRow({ person, byState, onOpen }: PersonRowProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const me = useMe();
  const sells = person.role === 'sales';
  const state = person.state === 'active' && sells && person.away ? 'away' : person.state;
  const facts = [
    person.id === me.id && t.you,
    ROLE_NAMES[person.role][language],
    person.open_leads > 0 && t.openLeads(person.open_leads),
    sells && byState && (person.states.join(', ') || t.noStates),
  ];
  const badge = <Badge tone={STATE_TONES[state]}>{t.states[state]}</Badge>;
  return <CardRow title={person.name} facts={facts} badge={badge} onOpen={onOpen} />;
}

export function TeamPage(): ReactNode {
  const t = useMessages(messages);
  const { answer: roster, error, reload } = useAnswer(listTeam, isHandingOn);
  const [open, setOpen] = useState<{ inviting: boolean; email?: string }>();
  const person = roster?.people.find(({ email }) => email === open?.email);
  // A removal closes its dialog before it ends, and another may be open by then.
  const dialog = { reload, onClose: () => setOpen((now) => (now === open ? undefined : now)) };

  return (
    <>
      <PageHeader
        title={t.title}
        description={t.description}
        actions={
          <Button icon={UserRoundPlus} onClick={() => setOpen({ inviting: true })}>
            {t.invite}
          </Button>
        }
      />
      {roster?.handovers.map(({ id, name, left }) => (
        <Notice key={id} title={t.handingOn(left, name)} className="mb-6">
          {t.handingOnHint}
        </Notice>
      ))}
      {roster ? (
        <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-2">
          <div className="grid min-w-0 gap-6">
            <Card title={t.people} className="overflow-clip">
              <CardRows>
                {roster.people.map((listed) => (
                  <PersonRow
                    key={listed.email}
                    person={listed}
                    byState={roster.assignment === 'state'}
                    onOpen={() => setOpen({ inviting: false, email: listed.email })}
                  />
                ))}
              </CardRows>
            </Card>
            <VersionsCard />
          </div>
          <div className="grid min-w-0 gap-6">
            <AssignmentCard roster={roster} reload={reload} />
            <PlaybookCard roster={roster} reload={reload} />
          </div>
        </div>
      ) : (
        <NotLoaded title={t.notLoaded} error={error} reload={reload} />
      )}
      {open?.inviting && <InviteDialog again={person} {...dialog} />}
      {roster && person && !open?.inviting && (
        <MemberDialog
          person={person}
          roster={roster}
          onInvite={() => setOpen({ inviting: true, email: person.email })}
          {...dialog}
        />
      )}
    </>
  );
}
