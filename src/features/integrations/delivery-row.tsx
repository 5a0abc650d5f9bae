import type { ReactNode } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { en, type Message, type Messages, pt } from '@/domain/language';
import { STAGES } from '@/domain/pipeline/work';
import { STAGE_OPTIONS } from '@/domain/pipeline/work-fields';
import { DELIVERY_STATES, EVENT_NAMES, type LogEntry } from '@/domain/sync/destinations';
import { Button } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { LogRow } from './log';

const messages = {
  errors: {
    redirect: {
      pt: 'Redirecionamentos não são seguidos: use o endereço final.',
      en: 'Redirects are not followed: use the final address.',
    },
    unconfirmed: {
      pt: 'A resposta foi um redirecionamento. Falta você dizer se o envio chegou.',
      en: 'The answer was a redirect. It waits for you to say whether the post arrived.',
    },
    sign_in_page: {
      pt: 'A resposta foi uma página de login. O endereço precisa aceitar envios sem login.',
      en: 'The answer was a sign-in page. The address has to take posts without signing in.',
    },
    bad_token: {
      pt: 'A Meta não aceitou o token. Gere outro e informe-o em Editar.',
      en: 'Meta did not accept the token. Generate another, and give it under Edit.',
    },
    too_old: {
      pt: 'Aconteceu há mais de 7 dias, e a Meta não aceita eventos tão antigos.',
      en: 'It happened over 7 days ago, and Meta takes no event that old.',
    },
    timeout: { pt: 'Não respondeu em 15 segundos.', en: 'It did not answer within 15 seconds.' },
    network: {
      pt: 'A conexão falhou ou o certificado não foi aceito.',
      en: 'The connection failed, or the certificate was not accepted.',
    },
    unknown_host: { pt: 'O endereço não foi encontrado.', en: 'The address was not found.' },
    private_address: {
      pt: 'O endereço leva a uma rede interna, e nada foi enviado.',
      en: 'The address leads to an internal network, and nothing was sent.',
    },
  } as Record<string, Message>,
  attempts: (count: number) => ({
    pt: `${pt(count, '# tentativa', '# tentativas')}.`,
    en: `${en(count, '# attempt', '# attempts')}.`,
  }),
  next: (at: string) => ({ pt: `A próxima é em ${at}.`, en: `The next is on ${at}.` }),
  reply: { pt: 'Resposta', en: 'Reply' },
  resend: { pt: 'Enviar de novo', en: 'Send again' },
} satisfies Messages;

interface AttemptsProps {
  entry: Pick<LogEntry, 'attempts' | 'next_at' | 'reply'> & { state: string };
  why?: string;
}

/** How a delivery's attempts have gone, with the last reply. */
export function Attempts({
  entry: { state, attempts, next_at, reply },
  why,
}: AttemptsProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const facts = [
    why,
    state !== 'skipped' && state !== 'printed' && t.attempts(attempts),
    state === 'retrying' && next_at && t.next(formatDateTime(next_at, language)),
  ];
  return (
    <>
      <p>{facts.filter(Boolean).join(' ')}</p>
      {reply && (
        <p className="rounded-xl bg-surface p-3 text-xs">
          <span className="block font-semibold text-heading">{t.reply}</span>{' '}
          <samp className="wrap-anywhere whitespace-pre-wrap">{reply}</samp>
        </p>
      )}
    </>
  );
}

export function ResendButton({ onResend }: { onResend: () => void }): ReactNode {
  return (
    <Button variant="secondary" onClick={onResend}>
      {useMessages(messages).resend}
    </Button>
  );
}

export function DeliveryRow({
  entry,
  onResend,
}: {
  entry: LogEntry;
  onResend: () => void;
}): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { event, state, lead_id, lead_name, status, error } = entry;
  const stage = STAGES.find((known) => known === entry.stage);
  const title = stage ? STAGE_OPTIONS[stage] : EVENT_NAMES[event];
  const canResend = state !== 'waiting' && state !== 'skipped';
  return (
    <LogRow
      title={[title[language], lead_name].filter(Boolean).join(' · ')}
      when={formatDateTime(entry.at, language) + (status ? ` · HTTP\u00a0${status}` : '')}
      state={DELIVERY_STATES[state]}
      lead={event === 'lead.erased' ? null : lead_id}
      buttons={canResend && <ResendButton onResend={onResend} />}
    >
      <Attempts entry={entry} why={t.errors[error ?? '']} />
    </LogRow>
  );
}
