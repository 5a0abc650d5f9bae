import { Link } from '@tanstack/react-router';
import { type ReactNode, useCallback } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import type { Messages } from '@/domain/language';
import { DELIVERY_STATES, EVENT_NAMES, hasWaiting } from '@/domain/sync/destinations';
import { readLeadDeliveries } from '@/online/destinations';
import { useAnswer } from '@/online/use-answer';
import { useMe } from '@/store/account/signed-in';
import { Badge } from '@/ui/badge';
import { useLanguage, useMessages } from '@/ui/language';
import { FoldedSection } from './section';

const messages = {
  title: { pt: 'Entregas', en: 'Deliveries' },
  none: {
    pt: 'O servidor não enviou este lead a nenhum destino.',
    en: 'The server has not sent this lead to any destination.',
  },
  resend: { pt: 'Reenviar em Integrações', en: 'Resend under Integrations' },
  loading: { pt: 'Consultando o servidor…', en: 'Asking the server…' },
  failed: {
    pt: 'Sem resposta do servidor. As entregas aparecem quando há conexão.',
    en: 'No answer from the server. Deliveries show when there is a connection.',
  },
} satisfies Messages;

/** Where the server has sent a person's leads. */
export function Deliveries({ id }: { id: string }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const isAdmin = useMe().role === 'admin';
  const { answer, error } = useAnswer(
    useCallback(() => readLeadDeliveries(id), [id]),
    hasWaiting,
  );
  return (
    <FoldedSection title={t.title}>
      {answer?.length ? (
        <ul className="grid gap-2 text-sm">
          {answer.map(({ name, event, state, at }) => (
            <li key={`${name} ${event}`} className="flex items-center justify-between gap-3">
              <p className="min-w-0">
                <span className="block font-medium text-heading">{name}</span>{' '}
                <span className="text-muted">
                  {EVENT_NAMES[event][language]} · {formatDateTime(at, language)}
                </span>
              </p>
              <Badge tone={DELIVERY_STATES[state].tone}>
                {DELIVERY_STATES[state].label[language]}
              </Badge>
            </li>
          ))}
        </ul>
      ) : (
        <p className="text-sm text-muted">{answer ? t.none : error ? t.failed : t.loading}</p>
      )}
      {isAdmin && Boolean(answer?.length) && (
        <Link
          to="/admin/integrations"
          className="justify-self-start py-1 text-sm font-medium text-brand-strong underline"
        >
          {t.resend}
        </Link>
      )}
    </FoldedSection>
  );
}
