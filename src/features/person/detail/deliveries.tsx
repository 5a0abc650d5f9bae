import { type ReactNode, useCallback } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { DELIVERY_STATES, EVENT_NAMES, hasWaiting } from '@/domain/sync/destinations';
import { readLeadDeliveries } from '@/online/destinations';
import { useAnswer } from '@/online/use-answer';
import { Badge } from '@/ui/badge';
import { catalogue, useLanguage } from '@/ui/language';
import { Section } from './section';

const messages = catalogue({
  pt: {
    title: 'Entregas',
    none: 'O servidor não enviou este lead a nenhum destino.',
    loading: 'Consultando o servidor…',
    failed: 'Sem resposta do servidor. As entregas aparecem quando há conexão.',
  },
  en: {
    title: 'Deliveries',
    none: 'The server has not sent this lead to any destination.',
    loading: 'Asking the server…',
    failed: 'No answer from the server. Deliveries show when there is a connection.',
  },
});

/** Where the server has sent a lead. */
export function Deliveries({ id }: { id: string }): ReactNode {
  const language = useLanguage();
  const t = messages[language];
  const { answer, error } = useAnswer(
    useCallback(() => readLeadDeliveries(id), [id]),
    hasWaiting,
  );
  return (
    <Section title={t.title}>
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
              <Badge tone={DELIVERY_STATES[state].tone}>{DELIVERY_STATES[state][language]}</Badge>
            </li>
          ))}
        </ul>
      ) : (
        <p className="text-sm text-muted">{answer ? t.none : error ? t.failed : t.loading}</p>
      )}
    </Section>
  );
}
