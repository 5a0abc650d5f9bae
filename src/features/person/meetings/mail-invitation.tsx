import { Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isEmailStopped } from '@/domain/candidate/link-contacts';
import type { Person } from '@/domain/people/person';
import type { Meeting } from '@/domain/pipeline/meetings';
import { codeOf, reasonOf } from '@/online/account-errors';
import { sendMeeting } from '@/online/mail';
import { useTeam } from '@/store/account/signed-in';
import { syncNow } from '@/store/sync-status';
import { Button } from '@/ui/button';
import { explainError } from '@/ui/explain-error';
import { FormDialog } from '@/ui/form-dialog';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { COMPACT_BUTTON } from '../compact';
import { useContactCheck } from '../page/use-contact-check';
import { meetingMessages } from './messages';

/** E-mails a meeting to its person, with a calendar file. The server sends only the meeting that it holds. */
export function MailInvitation({
  person,
  meeting,
}: {
  person: Person;
  meeting: Meeting;
}): ReactNode {
  const t = useMessages(meetingMessages);
  const language = useLanguage();
  const mode = useTeam()?.mail;
  const [busy, setBusy] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const { isCleared, question } = useContactCheck(person, 'email');
  if (!mode || isEmailStopped(person)) return null;

  async function send(): Promise<void> {
    setAsking(false);
    setBusy(true);
    try {
      const { meetingInvitation } = await import('@/domain/pipeline/meeting-calendar');
      await sendMeeting(meetingInvitation(person, meeting));
      notify({ title: mode === 'smtp' ? t.mailQueued : t.mailPrinted });
    } catch (error) {
      // A lead that was typed a moment ago is as unknown to the server as a meeting that was just moved.
      const isBehind = ['meeting_changed', 'unknown_person'].includes(codeOf(error) ?? '');
      if (isBehind) void syncNow();
      notify({
        tone: 'danger',
        title: t.mailNotSent,
        description: isBehind
          ? t.notSynced
          : (reasonOf(error, language) ?? explainError(error, language)),
      });
    } finally {
      setBusy(false);
    }
  }

  return (
    <>
      <Button
        variant="secondary"
        icon={Mail}
        disabled={busy}
        onClick={isCleared ? send : () => setAsking(true)}
        className={COMPACT_BUTTON}
      >
        {t.mail}
      </Button>
      {isAsking && (
        <FormDialog
          title={t.mail}
          description={t.mailWhy}
          submitLabel={t.mailSubmit}
          disabled={!isCleared}
          onSubmit={send}
          onClose={() => setAsking(false)}
        >
          {question}
        </FormDialog>
      )}
    </>
  );
}
