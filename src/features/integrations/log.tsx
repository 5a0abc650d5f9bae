import { Link } from '@tanstack/react-router';
import { ChevronDown, ScrollText } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Message, Messages } from '@/domain/language';
import { NotLoaded } from '@/online/not-loaded';
import { Badge } from '@/ui/badge';
import { buttonClass } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import { Switch } from '@/ui/switch';
import type { Tone } from '@/ui/tones';

const messages = {
  title: { pt: 'Últimos envios', en: 'Latest activity' },
  failedOnly: { pt: 'Só as falhas', en: 'Failures only' },
  notLoaded: { pt: 'O registro não carregou', en: 'The log did not load' },
  none: { pt: 'Nenhum envio ainda', en: 'Nothing yet' },
  noFailures: { pt: 'Nenhuma falha', en: 'No failures' },
  open: { pt: 'Abrir o lead', en: 'Open the lead' },
} satisfies Messages;

interface LogRowProps {
  title: string;
  when: string;
  state: { tone: Tone; label: Message };
  /** The lead to offer to open. */
  lead?: string | null;
  buttons: ReactNode;
  children: ReactNode;
}

export function LogRow({ title, when, state, lead, buttons, children }: LogRowProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  return (
    <details className="group text-sm">
      <summary className="flex min-h-11 cursor-pointer list-none items-center gap-3 py-2.5">
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium text-heading">{title}</span>{' '}
          <span className="text-muted">{when}</span>
        </span>{' '}
        <Badge tone={state.tone}>{state.label[language]}</Badge>
        <ChevronDown aria-hidden className="size-4 shrink-0 text-muted group-open:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-3 pb-4">
        {children}
        <div className="flex flex-wrap gap-2 empty:hidden">
          {buttons}
          {lead && (
            <Link to="/admin/leads" search={{ lead }} className={buttonClass({ variant: 'ghost' })}>
              {t.open}
            </Link>
          )}
        </div>
      </div>
    </details>
  );
}

interface LogProps<Entry> {
  answer?: Entry[];
  error?: unknown;
  reload: () => void;
  failedOnly: boolean;
  onFailedOnly: (failedOnly: boolean) => void;
  /** Draws one entry, as a `LogRow`. */
  children: (entry: Entry) => ReactNode;
}

/** A source's or a destination's latest posts. */
export function Log<Entry extends { id: string }>(props: LogProps<Entry>): ReactNode {
  const { answer, error, reload, failedOnly, onFailedOnly, children } = props;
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
            <Fragment key={entry.id}>{children(entry)}</Fragment>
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
