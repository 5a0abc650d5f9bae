import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { en, type Messages, pt } from '@/domain/language';
import { partName } from '@/domain/results/names';
import { lineOf, partsOf } from '@/domain/results/report';
import { useLabels } from '@/store/leads/use-labels';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { useMessages } from '@/ui/language';
import { type Compared, percent } from './compared';
import { FigureLink } from './figure-link';
import { messages as shared } from './messages';

const FIRST_BARS = 7;
const MEASURE = { reason: 'lost', state: 'new' } as const;

const messages = {
  reason: {
    title: { pt: 'Motivos de perda', en: 'Reasons for losses' },
    total: (count: number) => ({
      pt: pt(count, '# lead perdido', '# leads perdidos'),
      en: en(count, '# lead lost', '# leads lost'),
    }),
    empty: { pt: 'Nenhum lead perdido no período.', en: 'No lead was lost in this period.' },
  },
  state: {
    title: { pt: 'Por estado', en: 'By state' },
    total: (count: number) => ({
      pt: pt(count, '# novo lead', '# novos leads'),
      en: en(count, '# new lead', '# new leads'),
    }),
    empty: { pt: 'Nenhum lead novo no período.', en: 'No new lead in this period.' },
  },
} satisfies Messages;

/** The losses by reason, or the new people by state. The figures are text, so the bars are decoration. */
export function Breakdown({
  by,
  shown,
  before,
}: Compared & { by: keyof typeof MEASURE }): ReactNode {
  const t = useMessages(messages)[by];
  const words = useMessages(shared);
  const labels = useLabels();
  const [expanded, setExpanded] = useState(false);
  const measure = MEASURE[by];
  const total = lineOf(shown.report, measure).people;
  const lines = partsOf(shown.report, measure, by);
  const most = lines[0]?.people ?? 0;
  const hidden = expanded ? 0 : Math.max(0, lines.length - FIRST_BARS);

  const description = (
    <>
      <FigureLink figure={{ measure, ...shown.span }} people={total}>
        {t.total(total)}
      </FigureLink>
      {` · ${words.before} `}
      <FigureLink
        figure={{ measure, ...before.span }}
        people={lineOf(before.report, measure).people}
      />
    </>
  );
  return (
    <Card title={t.title} description={description}>
      {total === 0 && <p className="py-6 text-center text-sm text-muted">{t.empty}</p>}
      <ul className="grid grid-cols-1 gap-2.5 text-sm pointer-coarse:gap-0">
        {lines.slice(0, lines.length - hidden).map(({ key, people }) => (
          <li key={key}>
            <div className="flex items-center gap-2 pointer-coarse:-mb-2">
              <span className="mr-auto truncate">{partName({ by, key }, labels, [])}</span>{' '}
              <FigureLink
                figure={{ measure, ...shown.span, by, key }}
                people={people}
                className="relative text-right font-semibold text-heading pointer-coarse:min-w-11"
              />{' '}
              <span className="w-10 shrink-0 text-right text-muted tabular-nums">
                {percent(people, total)}
              </span>
            </div>
            <div className="mt-0.5 h-2 rounded-full bg-surface">
              <div
                className={clsx(
                  'h-full min-w-2 rounded-full',
                  key && key !== 'other' ? 'bg-brand' : 'bg-outline',
                )}
                style={{ width: percent(people, most) }}
              />
            </div>
          </li>
        ))}
      </ul>
      {hidden > 0 && (
        <Button variant="ghost" className="mt-2 -mb-3 w-full" onClick={() => setExpanded(true)}>
          {words.more(labels.count(hidden))}
        </Button>
      )}
    </Card>
  );
}
