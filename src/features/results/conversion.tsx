import type { ReactNode } from 'react';
import { en, type Messages, pt } from '@/domain/language';
import { lineOf } from '@/domain/results/report';
import { useLabels } from '@/store/leads/use-labels';
import { Card } from '@/ui/card';
import { useMessages } from '@/ui/language';
import { type Compared, percent, type Reported } from './compared';
import { FigureLink } from './figure-link';
import { messages as shared } from './messages';

const STEPS = [
  ['new', 'contacted'],
  ['contacted', 'meeting'],
  ['meeting', 'cof'],
  ['cof', 'contract'],
] as const;

const messages = {
  title: { pt: 'Conversão entre etapas', en: 'Conversion between stages' },
  about: {
    pt: 'De quem saiu de cada etapa no período, quantos avançaram, e em quanto tempo (mediana). Quem continua nela não conta.',
    en: 'Of those who left each stage in the period, how many moved on, and the median time. Whoever is still in it does not count.',
  },
  advanced: (count: number) => ({
    pt: pt(count, '# avançou', '# avançaram'),
    en: en(count, '# moved on', '# moved on'),
  }),
  lost: (count: number) => ({
    pt: pt(count, '# perdido', '# perdidos'),
    en: en(count, '# lost', '# lost'),
  }),
  took: (days: number) => ({
    pt: days === 0 ? 'no mesmo dia' : pt(days, 'em # dia', 'em # dias'),
    en: days === 0 ? 'the same day' : en(days, 'in # day', 'in # days'),
  }),
} satisfies Messages;

interface Outcomes {
  advanced: number;
  lost: number;
  days?: number;
  /** False when nobody left the stage. */
  rate: string | false;
}

function outcomes({ report }: Reported, stage: (typeof STEPS)[number][0]): Outcomes {
  const { people: advanced, amount: days } = lineOf(report, `past-${stage}`);
  const lost = lineOf(report, 'lost', 'stage', stage).people;
  return { advanced, lost, days, rate: advanced + lost > 0 && percent(advanced, advanced + lost) };
}

export function Conversion({ shown, before }: Compared): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(shared);
  const labels = useLabels();
  return (
    <Card title={t.title} description={t.about}>
      <ol className="grid grid-cols-1 gap-3 text-sm pointer-coarse:gap-1">
        {STEPS.map(([stage, next]) => {
          const { advanced, lost, days, rate } = outcomes(shown, stage);
          const earlier = outcomes(before, stage).rate;
          return (
            <li key={stage}>
              <p className="flex items-baseline gap-2 tabular-nums">
                <span className="mr-auto font-medium text-heading">
                  {labels.value('stage', stage)} → {labels.value('stage', next)}
                </span>{' '}
                {earlier && (
                  <span className="text-xs whitespace-nowrap text-muted">
                    {words.before} {earlier}
                  </span>
                )}{' '}
                <span className="min-w-10 text-right font-semibold text-heading">
                  {rate || '–'}
                </span>
              </p>
              <div className="mt-1.5 h-2 rounded-full bg-line">
                <div className="h-full rounded-full bg-brand" style={{ width: rate || 0 }} />
              </div>
              <p className="flex flex-wrap items-center gap-x-1 text-xs text-muted">
                <FigureLink figure={{ measure: `past-${stage}`, ...shown.span }} people={advanced}>
                  {t.advanced(advanced)}
                </FigureLink>{' '}
                {days !== undefined && <span>{t.took(days)}</span>}{' '}
                <FigureLink
                  figure={{ measure: 'lost', ...shown.span, by: 'stage', key: stage }}
                  people={lost}
                  className="ml-auto"
                >
                  {t.lost(lost)}
                </FigureLink>{' '}
              </p>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
