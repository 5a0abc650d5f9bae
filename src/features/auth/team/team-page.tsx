import { ChevronRight, Hourglass, UserRoundPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ROLE_NAMES } from '@/domain/team';
import { NotLoaded } from '@/online/not-loaded';
import { listTeam, type Person } from '@/online/team';
import { useAnswer } from '@/online/use-answer';
import { useMe } from '@/store/account/signed-in';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { InviteDialog } from './invite-dialog';
import { MemberDialog } from './member-dialog';
import { messages } from './messages';
import { AssignmentCard, TemplateCard } from './team-settings';

const STATE_TONES = {
  active: 'success',
  away: 'neutral',
  invited: 'warning',
  expired: 'danger',
  listed: 'warning',
} as const;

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
  return (
    <li>
      <button
        type="button"
        onClick={onOpen}
        className="flex w-full items-center gap-3 px-5 py-3 text-left -outline-offset-2 hover:bg-surface sm:px-6"
      >
        <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
          <span className="min-w-0 flex-1 basis-44">
            <span className="block truncate font-medium text-heading">{person.name}</span>
            <span className="block text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
          </span>
          <Badge tone={STATE_TONES[state]}>{t.states[state]}</Badge>
        </span>
        <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
      </button>
    </li>
  );
}

export function TeamPage(): ReactNode {
  const t = useMessages(messages);
  const { answer: roster, error, reload } = useAnswer(listTeam);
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
      {roster ? (
        <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[3fr_2fr]">
          <Card title={t.people} className="overflow-clip">
            <ul className="-mx-5 -mb-5 divide-y border-t sm:-mx-6 sm:-mb-6">
              {roster.people.map((listed) => (
                <PersonRow
                  key={listed.email}
                  person={listed}
                  byState={roster.assignment === 'state'}
                  onOpen={() => setOpen({ inviting: false, email: listed.email })}
                />
              ))}
            </ul>
          </Card>
          <div className="grid min-w-0 gap-6">
            <AssignmentCard roster={roster} reload={reload} />
            <TemplateCard roster={roster} reload={reload} />
          </div>
        </div>
      ) : error ? (
        <NotLoaded title={t.notLoaded} error={error} reload={reload} />
      ) : (
        <EmptyState icon={Hourglass} title={t.loading} />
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
