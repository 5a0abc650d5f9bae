import { type ReactNode, useCallback } from 'react';
import type { Messages } from '@/domain/language';
import type { LoggedMail } from '@/domain/mail/mails';
import { adviceOn, whyUnsent } from '@/domain/mail/reasons';
import { Button } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { readMailLog } from './mail';
import { useOutcome } from './use-outcome';

const messages = {
  sending: { pt: 'Enviando o e-mail…', en: 'Sending the e-mail…' },
  sent: (address: string) => ({
    pt: `E-mail enviado para ${address}.`,
    en: `E-mail sent to ${address}.`,
  }),
  notSent: { pt: 'O e-mail não foi enviado', en: 'The e-mail was not sent' },
  notYet: { pt: 'O e-mail ainda não foi enviado', en: 'The e-mail has not been sent yet' },
  stalled: {
    pt: 'O e-mail continua na fila. Se não sair, avise quem instalou o site.',
    en: 'The e-mail is still queued. If it does not go, tell whoever installed the site.',
  },
  unknown: {
    pt: 'Sem resposta do servidor: não se sabe se o e-mail saiu.',
    en: 'No answer from the server, so it is not known whether the e-mail went.',
  },
  check: { pt: 'Conferir de novo', en: 'Check again' },
} satisfies Messages;

interface MailOutcomeProps {
  /** Of a mail that an admin has just queued. */
  id: string;
  /** Adds what to change in the settings. */
  advises?: boolean;
}

const isWaiting = (mail: LoggedMail | null): boolean => !mail || mail.state === 'waiting';

export function MailOutcome({ id, advises }: MailOutcomeProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const {
    answer: mail,
    error,
    isFollowing,
    follow,
  } = useOutcome(
    useCallback(
      async () => (await readMailLog(false)).find((each) => each.id === id) ?? null,
      [id],
    ),
    isWaiting,
  );

  function notice(): ReactNode {
    if (!error && (mail === undefined || isFollowing))
      return <Notice tone="neutral">{t.sending}</Notice>;
    if (!mail || isWaiting(mail)) {
      const check = (
        <Button variant="secondary" onClick={follow}>
          {t.check}
        </Button>
      );
      return (
        <Notice tone="warning" action={check}>
          {error ? t.unknown : t.stalled}
        </Notice>
      );
    }
    if (mail.state === 'delivered') return <Notice tone="success">{t.sent(mail.address)}</Notice>;
    return (
      <Notice
        tone={mail.state === 'printed' ? 'neutral' : 'warning'}
        title={mail.state === 'retrying' ? t.notYet : t.notSent}
      >
        {whyUnsent(mail, language)} {advises && adviceOn(mail, language)}
        {advises && mail.reply && <samp className="mt-2 block text-xs">{mail.reply}</samp>}
      </Notice>
    );
  }
  return <div aria-live="polite">{notice()}</div>;
}
