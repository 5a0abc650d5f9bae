import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { formatAgo } from '@/domain/formats/time';
import { groupBy } from '@/domain/group-by';
import type { Messages } from '@/domain/language';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import { selectPeople } from '@/domain/pipeline/select-people';
import type { Standing } from '@/domain/pipeline/standing';
import { isTrashed, workText } from '@/domain/pipeline/work';
import { useLabels } from '@/store/leads/use-labels';
import { useDownloaded } from '@/store/sync-status';
import { useMinute, useServerNow } from '@/store/use-today';
import { useMessages } from '@/ui/language';
import { filterMessages } from './filters/messages';

const messages = {
  label: { pt: 'O que espera resposta', en: 'What needs an answer' },
  oldest: (ago: string) => ({ pt: `O mais antigo chegou ${ago}`, en: `The oldest came ${ago}` }),
} satisfies Messages;

const SHOWN = ['untried', 'overdue', 'today', 'unplanned'] satisfies Standing[];
const OWNERS_NAMED = 2;

/** The whole team's work that needs an answer now. Each figure is counted by the filter that it opens. */
export function WaitingLeads({ people }: { people?: PersonSummary[] }): ReactNode {
  const t = useMessages(messages);
  const { standings } = useMessages(filterMessages);
  const { nobody } = useMessages(leadMessages);
  const labels = useLabels();
  const minute = useMinute();
  const now = useServerNow();
  const downloaded = useDownloaded();
  const tiles = useMemo(() => {
    const kept = people?.filter((person) => !isTrashed(person)) ?? [];
    return SHOWN.map((standing) => ({
      standing,
      found: selectPeople(kept, { standing }, '', minute),
    }));
  }, [people, minute]);

  function about(standing: Standing, found: readonly PersonSummary[]): string {
    if (standing === 'untried' && found.length > 0) {
      const oldest = found.reduce((first, { at }) => Math.min(first, at), Infinity);
      return t.oldest(formatAgo(oldest, now, labels.language));
    }
    return [...groupBy(found, (person) => workText(person, 'owner') || nobody)]
      .sort(([a, own], [b, other]) => other.length - own.length || a.localeCompare(b))
      .slice(0, OWNERS_NAMED)
      .map(([owner, { length }]) => `${owner} (${labels.count(length)})`)
      .join(', ');
  }

  return (
    <ul aria-label={t.label} className="grid grid-cols-2 gap-3 xl:grid-cols-4">
      {tiles.map(({ standing, found }) => (
        <li key={standing} className="grid min-w-0">
          <Link
            to="/admin/leads"
            search={{
              standing,
              sort: standing === 'overdue' || standing === 'today' ? 'next' : 'oldest',
            }}
            className="grid min-w-0 grid-cols-1 content-start rounded-2xl border bg-page px-4 py-3 text-sm shadow-card hover:border-outline"
          >
            <span
              className={clsx(
                'font-heading text-2xl font-bold tracking-tight tabular-nums sm:text-3xl',
                standing === 'overdue' && found.length > 0 ? 'text-danger-strong' : 'text-heading',
              )}
            >
              {people && downloaded && downloaded !== 'none' ? labels.count(found.length) : '–'}
              {downloaded === 'part' && '+'}
            </span>{' '}
            <span className="font-semibold text-heading">{standings[standing]}</span>{' '}
            <span className="truncate text-muted max-sm:hidden">{about(standing, found)}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
