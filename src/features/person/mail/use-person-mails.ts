import { useCallback } from 'react';
import type { SentMail } from '@/domain/mail/mails';
import type { Person } from '@/domain/people/person';
import { hasWaiting } from '@/domain/sync/destinations';
import { readPersonMails, useQueuedMails } from '@/online/mail';
import { type Outcome, useOutcome } from '@/online/use-outcome';
import { useOnChange } from '../use-on-change';

/** A person's latest mails, the newest first. It asks again when this tab queues one, or the person changes. */
export function usePersonMails({ id, revision }: Person): Outcome<SentMail[]> {
  const outcome = useOutcome<SentMail[]>(
    useCallback(() => readPersonMails(id), [id]),
    hasWaiting,
  );
  // A colleague's sending, or the candidate's, may come with a change to the person.
  useOnChange(`${useQueuedMails()} ${revision}`, outcome.follow);
  return outcome;
}
