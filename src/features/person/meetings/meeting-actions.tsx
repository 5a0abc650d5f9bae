import { clsx } from 'clsx';
import { CalendarPlus, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { leadMessages } from '@/domain/people/messages';
import type { Person } from '@/domain/people/person';
import type { PersonSummary } from '@/domain/people/summary';
import type { Meeting } from '@/domain/pipeline/meetings';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { playbookOf } from '@/domain/pipeline/playbook';
import { invitationBlanks } from '@/domain/pipeline/whatsapp-template';
import { useTeam } from '@/store/account/signed-in';
import { Button, buttonClass } from '@/ui/button';
import { download } from '@/ui/download';
import { useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { ContactLink } from '../call/contact-link';
import { useWhatsappLink } from '../call/use-whatsapp';
import { COMPACT_BUTTON } from '../compact';
import { MailInvitation } from './mail-invitation';
import { meetingMessages } from './messages';

interface MeetingActionsProps {
  person: Person;
  summary: PersonSummary;
  /** With its day and its place. */
  meeting: Meeting;
}

/** The person's invitation to a meeting that is still to come, and its seller's calendar file. */
export function MeetingActions({ person, summary, meeting }: MeetingActionsProps): ReactNode {
  const t = useMessages(meetingMessages);
  const { noName } = useMessages(leadMessages);
  const attempt = useAttempt(t.calendarFailed);
  const { invitation } = playbookOf(useTeam()).messages;
  const chat = useWhatsappLink(summary)(invitation, invitationBlanks(meeting));

  async function downloadCalendar(): Promise<void> {
    const { meetingCalendar } = await import('@/domain/pipeline/meeting-calendar');
    const { name, phone, email } = summary;
    const text = meetingCalendar(person, meeting, {
      summary: t.event(name || noName),
      description: [phone && `+${phone}`, email].filter(Boolean).join('\n'),
    });
    download(new Blob([text], { type: 'text/calendar' }), `${t.file}-${meeting.day}.ics`);
  }

  return (
    <>
      {chat && (
        <ContactLink
          person={person}
          href={chat}
          className={clsx(buttonClass({ variant: 'secondary' }), COMPACT_BUTTON)}
        >
          <MessageCircle aria-hidden /> <span aria-hidden>{t.invite}</span>
          <span className="sr-only">{t.inviteLabel}</span>
        </ContactLink>
      )}
      {summary.email && !isOptedOut(person) && <MailInvitation person={person} meeting={meeting} />}
      <Button
        variant="secondary"
        icon={CalendarPlus}
        aria-label={t.calendarLabel}
        onClick={() => attempt(downloadCalendar)}
        className={COMPACT_BUTTON}
      >
        {t.calendar}
      </Button>
    </>
  );
}
