import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatAgo } from '@/domain/formats/time';
import type { Messages } from '@/domain/language';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import type { InboxSearch } from '@/domain/pipeline/inbox-search';
import { urgencyOf } from '@/domain/pipeline/queue';
import { isInView } from '@/domain/pipeline/select-people';
import { workText } from '@/domain/pipeline/work';
import { ranked } from '@/domain/results/tallies';
import { countBy } from '@/domain/results/totals';
import { useLabels } from '@/store/leads/use-labels';
import { useDownloaded } from '@/store/sync-status';
import { useServerNow } from '@/store/use-today';
import { useMessages } from '@/ui/language';
import { useViewer } from './use-shown';

const messages = {
  label: { pt: 'O que espera resposta', en: 'What needs an answer' },
  waiting: { pt: 'Esperando contato', en: 'Waiting for a call' },
  oldest: (ago: string) => ({ pt: `O mais antigo chegou ${ago}`, en: `The oldest came ${ago}` }),
  overdue: { pt: 'Ações atrasadas', en: 'Overdue actions' },
  today: { pt: 'Ações para hoje', en: 'Actions due today' },
} satisfies Messages;

const OWNERS_NAMED = 3;

/** The whole team's work that needs an answer now. Each figure opens its list. */
export function WaitingLeads({ people = [] }: { people?: PersonSummary[] }): ReactNode {
  const t = useMessages(messages);
  const { nobody } = useMessages(leadMessages);
  const labels = useLabels();
  const viewer = useViewer();
  const now = useServerNow();
  const downloaded = useDownloaded();
  const waiting = people.filter((person) => isInView(person, 'uncontacted', viewer));
  const due = people.filter((person) => isInView(person, 'due', viewer));
  const overdue = due.filter((person) => urgencyOf(person, viewer.now) === 'overdue');
  const today = due.filter((person) => urgencyOf(person, viewer.now) === 'today');
  const oldest = waiting.reduce((first, { at }) => Math.min(first, at), Infinity);

  const byOwner = (among: PersonSummary[]): string =>
    ranked(countBy(among, (person) => workText(person, 'owner') || nobody))
      .slice(0, OWNERS_NAMED)
      .map(([owner, count]) => `${owner} (${labels.count(count)})`)
      .join(', ');
  const tile = (
    label: string,
    { length }: PersonSummary[],
    about: string,
    search: InboxSearch,
    urgent = false,
  ): ReactNode => (
    <li className="grid min-w-0">
      <Link
        to="/admin/leads"
        search={search}
        className="flex min-w-0 items-center gap-4 rounded-2xl border bg-page p-4 shadow-card hover:border-outline sm:p-5"
      >
        <span
          className={clsx(
            'min-w-10 text-center font-heading text-3xl font-bold tracking-tight tabular-nums',
            urgent && length > 0 ? 'text-danger-strong' : 'text-heading',
          )}
        >
          {downloaded && downloaded !== 'none' ? labels.count(length) : '–'}
          {downloaded === 'part' && '+'}
        </span>{' '}
        <span className="min-w-0 flex-1 text-sm">
          <span className="block font-semibold text-heading">{label}</span>{' '}
          <span className="line-clamp-2 text-muted">{about}</span>
        </span>
        <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
      </Link>
    </li>
  );
  return (
    <ul aria-label={t.label} className="grid grid-cols-1 gap-3 sm:gap-4 xl:grid-cols-3">
      {tile(
        t.waiting,
        waiting,
        waiting.length > 0 ? t.oldest(formatAgo(oldest, now, labels.language)) : '',
        {
          view: 'uncontacted',
          sort: 'oldest',
        },
      )}
      {tile(t.overdue, overdue, byOwner(overdue), { view: 'due', sort: 'next' }, true)}
      {tile(t.today, today, byOwner(today), { view: 'due', sort: 'next' })}
    </ul>
  );
}
