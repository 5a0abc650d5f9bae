import { clsx } from 'clsx';
import { type ReactNode, useMemo } from 'react';
import type { Messages } from '@/domain/language';
import type { PersonSummary } from '@/domain/people/summary';
import { IDLE_DAYS } from '@/domain/pipeline/idle';
import { partName } from '@/domain/results/names';
import { STUCK, stuckOf, type StuckRow, stuckSearch } from '@/domain/results/stuck';
import { useTeam } from '@/store/account/signed-in';
import { useLabels } from '@/store/leads/use-labels';
import { useMinute } from '@/store/use-today';
import { Card } from '@/ui/card';
import { useMessages } from '@/ui/language';
import { PeopleLink } from './figure-link';
import { messages as shared } from './messages';

const messages = {
  title: { pt: 'O que está parado', en: 'What is stuck' },
  about: {
    pt: 'Agora, em qualquer período. Um lead pode estar em mais de uma coluna.',
    en: 'Right now, whatever the period. A lead may be in more than one column.',
  },
  columns: {
    untried: { pt: 'Sem tentativa', en: 'Not tried' },
    overdue: { pt: 'Atrasados', en: 'Overdue' },
    unplanned: { pt: 'Sem próximo passo', en: 'No next step' },
    idle: { pt: `Parados há ${IDLE_DAYS}+ dias`, en: `Idle for ${IDLE_DAYS}+ days` },
  },
  empty: {
    pt: 'Nada parado: todo lead aberto tem um próximo passo em dia.',
    en: 'Nothing is stuck: every open lead has a next step that is on time.',
  },
} satisfies Messages;

const ROW = 'max-sm:grid max-sm:grid-cols-4';
const FIGURE = 'text-center sm:w-[19%] sm:pl-2 sm:text-right';

export function StuckTable({ people }: { people: readonly PersonSummary[] }): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(shared);
  const labels = useLabels();
  const members = useTeam()?.members ?? [];
  const now = useMinute();
  const { total, owners } = useMemo(() => stuckOf(people, now), [people, now]);

  function row({ key, name: known, counts }: StuckRow): ReactNode {
    const name =
      key === undefined
        ? words.total
        : partName({ by: 'owner', key, name: known }, labels, members);
    return (
      <tr
        key={key}
        className={clsx(
          ROW,
          'border-t text-heading max-sm:pt-2 sm:h-10',
          key === undefined && 'font-semibold',
        )}
      >
        <th
          scope="row"
          className={clsx(
            'col-span-full text-left wrap-anywhere',
            key !== undefined && 'font-medium',
          )}
        >
          {name}
        </th>
        {STUCK.map((standing) => (
          <td key={standing} className={FIGURE}>
            <PeopleLink
              search={stuckSearch(standing, key)}
              name={`${t.columns[standing]} · ${name}`}
              people={counts[standing]}
              className="pointer-coarse:min-w-11"
            />
          </td>
        ))}
      </tr>
    );
  }

  return (
    <Card title={t.title} description={t.about}>
      {owners.length === 0 ? (
        <p className="py-6 text-center text-sm text-muted">{t.empty}</p>
      ) : (
        <table aria-label={t.title} className="w-full text-sm">
          <thead className="text-xs text-muted">
            <tr className={clsx(ROW, '*:content-end *:pb-2 *:font-medium')}>
              <th scope="col" className="text-left max-sm:sr-only">
                {words.seller}
              </th>
              {STUCK.map((standing) => (
                <th key={standing} scope="col" className={FIGURE}>
                  {t.columns[standing]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{owners.map(row)}</tbody>
          <tfoot>{row(total)}</tfoot>
        </table>
      )}
    </Card>
  );
}
