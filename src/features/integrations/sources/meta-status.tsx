import type { ReactNode } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import type { Messages } from '@/domain/language';
import type { MetaPage } from '@/online/meta-source';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';

const messages = {
  connected: (name: string) => ({
    pt: `Conectado à página ${name}`,
    en: `Connected to the page ${name}`,
  }),
  caughtUp: (at: string) => ({
    pt: `Formulários conferidos em ${at}. Isso se repete a cada hora.`,
    en: `The forms were checked on ${at}. That is repeated every hour.`,
  }),
  checking: { pt: 'Consultando a Meta…', en: 'Asking Meta…' },
  catchingUp: (name: string) => ({
    pt: `Conferindo os formulários da página ${name}…`,
    en: `Going through the forms of the page ${name}…`,
  }),
  disabled: {
    pt: 'A Meta não é consultada enquanto a fonte está desativada.',
    en: 'Meta is not asked while the source is turned off.',
  },
  stalled: {
    pt: 'O servidor não está consultando a Meta. Avise quem instalou o site.',
    en: 'The server is not asking Meta. Tell whoever installed the site.',
  },
  badToken: {
    pt: 'O token expirou ou não foi aceito',
    en: 'The token has expired or was not accepted',
  },
  badTokenWhy: {
    pt: 'Informe outro, e os leads que faltam chegam em seguida. A Meta os guarda por 90 dias.',
    en: 'Give another, and the missing leads come at once. Meta keeps them for 90 days.',
  },
  refused: { pt: 'A Meta recusou a consulta', en: 'Meta refused the request' },
  refusedWhy: {
    pt: 'Confira o ID da página, a chave secreta do app e as permissões do token. O servidor continua tentando.',
    en: "Check the page's ID, the app's secret and the token's permissions. The server keeps trying.",
  },
  unreached: { pt: 'O servidor não alcançou a Meta', en: 'The server could not reach Meta' },
  unreachedWhy: {
    pt: 'Ele continua tentando. Se isto durar, avise quem instalou o site.',
    en: 'It keeps trying. If this lasts, tell whoever installed the site.',
  },
  notSubscribed: { pt: 'Os leads podem levar uma hora', en: 'Leads may take an hour' },
  notSubscribedWhy: {
    pt: 'Não foi possível pedir à Meta que avise de cada lead na hora. O token precisa da permissão pages_manage_metadata.',
    en: 'Meta could not be asked to tell of each lead as it comes. The token needs the permission pages_manage_metadata.',
  },
} satisfies Messages;

const FAILURES: Record<string, 'badToken' | 'refused'> = {
  bad_token: 'badToken',
  refused: 'refused',
};

function Problem(props: { title: string; why: string; reply: string | null }): ReactNode {
  return (
    <Notice tone="warning" title={props.title}>
      {props.why} {props.reply && <samp className="mt-2 block text-xs">{props.reply}</samp>}
    </Notice>
  );
}

/** What Meta last answered about a source's page. */
export function MetaStatus({ page }: { page: MetaPage }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { state, caught_up_at, error, reply, subscription_problem } = page;
  const name = page.name ?? page.id;
  if (state === 'failing') {
    const failure = FAILURES[error ?? ''] ?? 'unreached';
    return <Problem title={t[failure]} why={t[`${failure}Why`]} reply={reply} />;
  }
  if (state === 'stalled') return <Notice tone="warning">{t.stalled}</Notice>;
  if (state === 'catching_up') return <Notice tone="neutral">{t.catchingUp(name)}</Notice>;
  if (state !== 'working') return <Notice tone="neutral">{t[state]}</Notice>;
  return (
    <>
      <Notice tone="success" title={t.connected(name)}>
        {caught_up_at && t.caughtUp(formatDateTime(caught_up_at, language))}
      </Notice>
      {subscription_problem && (
        <Problem title={t.notSubscribed} why={t.notSubscribedWhy} reply={subscription_problem} />
      )}
    </>
  );
}
