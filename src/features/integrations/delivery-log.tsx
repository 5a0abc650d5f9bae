import { Link } from '@tanstack/react-router';
import { ChevronDown, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { en, type Message, type Messages, pt } from '@/domain/language';
import { STAGES } from '@/domain/pipeline/work';
import { STAGE_OPTIONS } from '@/domain/pipeline/work-fields';
import { DELIVERY_STATES, EVENT_NAMES, type LogEntry } from '@/domain/sync/destinations';
import { NotLoaded } from '@/online/not-loaded';
import { Badge } from '@/ui/badge';
import { Button, buttonClass } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import { Switch } from '@/ui/switch';

const messages = {
  title: { pt: 'Últimos envios', en: 'Latest posts' },
  failedOnly: { pt: 'Só as falhas', en: 'Failures only' },
  notLoaded: { pt: 'O registro não carregou', en: 'The log did not load' },
  none: { pt: 'Nenhum envio ainda', en: 'No post yet' },
  noFailures: { pt: 'Nenhuma falha', en: 'No failures' },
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
  open: { pt: 'Abrir o lead', en: 'Open the lead' },
} satisfies Messages;

function Entry({ entry, onResend }: { entry: LogEntry; onResend: () => void }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { event, state, lead_id, lead_name, status, error, reply, attempts, next_at } = entry;
  const stage = STAGES.find((known) => known === entry.stage);
  const title = stage ? STAGE_OPTIONS[stage] : EVENT_NAMES[event];
  const facts = [
    t.errors[error ?? ''],
    state !== 'skipped' && t.attempts(attempts),
    state === 'retrying' && next_at && t.next(formatDateTime(next_at, language)),
  ];
  return (
    <details className="group text-sm">
      <summary className="flex min-h-11 cursor-pointer list-none items-center gap-3 py-2.5">
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium text-heading">
            {[title[language], lead_name].filter(Boolean).join(' · ')}
          </span>{' '}
          <span className="text-muted">
            {formatDateTime(entry.at, language)}
            {status && ` · HTTP\u00a0${status}`}
          </span>
        </span>{' '}
        <Badge tone={DELIVERY_STATES[state].tone}>{DELIVERY_STATES[state].label[language]}</Badge>
        <ChevronDown aria-hidden className="size-4 shrink-0 text-muted group-open:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-3 pb-4">
        <p>{facts.filter(Boolean).join(' ')}</p>
        {reply && (
          <p className="rounded-xl bg-surface p-3 text-xs">
            <span className="block font-semibold text-heading">{t.reply}</span>{' '}
            <samp className="wrap-anywhere whitespace-pre-wrap">{reply}</samp>
          </p>
        )}
        <div className="flex flex-wrap gap-2">
          {state !== 'waiting' && state !== 'skipped' && (
            <Button variant="secondary" onClick={onResend}>
              {t.resend}
            </Button>
          )}
          {lead_id && event !== 'lead.erased' && (
            <Link
              to="/admin/leads"
              search={{ lead: lead_id }}
              className={buttonClass({ variant: 'ghost' })}
            >
              {t.open}
            </Link>
          )}
        </div>
      </div>
    </details>
  );
}

interface DeliveryLogProps {
  answer?: LogEntry[];
  error?: unknown;
  reload: () => void;
  failedOnly: boolean;
  onFailedOnly: (failedOnly: boolean) => void;
  onResend: (id: string) => void;
}

export function DeliveryLog(props: DeliveryLogProps): ReactNode {
  const { answer, error, reload, failedOnly, onFailedOnly, onResend } = props;
  const t = useMessages(messages);
  return (
    <section className="border-t pt-2">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <h3 className="font-semibold text-heading">{t.title}</h3>
        <Switch
          label={t.failedOnly}
          checked={failedOnly}
          onChange={({ target }) => onFailedOnly(target.checked)}
        />
      </div>
      {answer?.length ? (
        <div className="divide-y">
          {answer.map((entry) => (
            <Entry key={entry.id} entry={entry} onResend={() => onResend(entry.id)} />
          ))}
        </div>
      ) : answer ? (
        <EmptyState icon={ScrollText} title={failedOnly ? t.noFailures : t.none} />
      ) : (
        <NotLoaded title={t.notLoaded} error={error} reload={reload} />
      )}
    </section>
  );
}
