import { type ReactNode, useEffect, useRef, useState } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import type { Messages } from '@/domain/language';
import { MAIL_NAMES, MAIL_STATES, type SentMail } from '@/domain/mail/mails';
import { whyUnsent } from '@/domain/mail/reasons';
import type { Person } from '@/domain/people/person';
import { useQueuedMails } from '@/online/mail';
import { useTeam } from '@/store/account/signed-in';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Fold } from '@/ui/fold';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { COMPACT_BUTTON } from '../compact';
import { usePersonMails } from './use-person-mails';

const messages = {
  title: { pt: 'E-mails', en: 'E-mails' },
  next: (at: string) => ({ pt: `Nova tentativa em ${at}.`, en: `The next try is on ${at}.` }),
  notSent: { pt: 'O e-mail não saiu', en: 'The e-mail has not gone' },
  refresh: { pt: 'Atualizar', en: 'Refresh' },
  unknown: {
    pt: 'Sem resposta do servidor. Os e-mails aparecem quando há conexão.',
    en: 'No answer from the server. E-mails show when there is a connection.',
  },
} satisfies Messages;

function StateBadge({ state }: SentMail): ReactNode {
  const { tone, label } = MAIL_STATES[state];
  return <Badge tone={tone}>{label[useLanguage()]}</Badge>;
}

function MailRow({ mail }: { mail: SentMail }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const { event, address, state, at, next_at } = mail;
  const why = whyUnsent(mail, language);
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-3 gap-y-0.5">
      <p className="font-medium text-heading">{MAIL_NAMES[event][language]}</p>{' '}
      <StateBadge {...mail} />{' '}
      <p className="col-span-2 text-xs wrap-anywhere text-muted">
        {formatDateTime(at, language)} · {address}
      </p>{' '}
      {why && (
        <p className="col-span-2">
          {why} {state === 'retrying' && next_at && t.next(formatDateTime(next_at, language))}
        </p>
      )}
    </li>
  );
}

/** The list may be out of sight, so a toast says when a mail that was just queued does not go. */
function useFailureToast(latest: SentMail | undefined, hasQueued: boolean): void {
  const { notSent } = useMessages(messages);
  const language = useLanguage();
  const seen = useRef<string>(undefined);
  useEffect(() => {
    if (!latest?.error || latest.id === seen.current) return;
    seen.current = latest.id;
    if (hasQueued)
      notify({ tone: 'danger', title: notSent, description: whyUnsent(latest, language) });
  }, [latest, hasQueued, notSent, language]);
}

function Mails({ person }: { person: Person }): ReactNode {
  const t = useMessages(messages);
  const { answer: mails = [], error, isFollowing, follow } = usePersonMails(person);
  const queued = useQueuedMails();
  const [queuedBefore] = useState(queued);

  const [latest] = mails;
  useFailureToast(latest, queued !== queuedBefore);
  if (!latest && !error) return null;
  const isUnsettled = mails.some(({ state }) => state === 'waiting' || state === 'retrying');
  const hasTrouble = latest?.state === 'failed' || mails.some(({ state }) => state === 'retrying');
  return (
    <section aria-label={t.title} className="border-t">
      <Fold
        title={
          <>
            {t.title} {latest && <StateBadge {...latest} />}
          </>
        }
        needed={hasTrouble || queued !== queuedBefore}
      >
        <div className="grid grid-cols-1 gap-3 pb-1 text-sm">
          {latest ? (
            <ul className="grid grid-cols-1 gap-3">
              {mails.map((mail) => (
                <MailRow key={mail.id} mail={mail} />
              ))}
            </ul>
          ) : (
            <p className="text-muted">{t.unknown}</p>
          )}
          {(!latest || isUnsettled) && !isFollowing && (
            <Button
              variant="secondary"
              onClick={follow}
              className={`justify-self-start ${COMPACT_BUTTON}`}
            >
              {t.refresh}
            </Button>
          )}
        </div>
      </Fold>
    </section>
  );
}

/** What became of each mail to a person. It shows nothing until there has been one. */
export function PersonMails({ person }: { person: Person }): ReactNode {
  return useTeam()?.mail && <Mails key={person.id} person={person} />;
}
