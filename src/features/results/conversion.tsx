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
    pt: 'De quem saiu de cada etapa no período, quantos avançaram. Quem continua nela não entra na conta.',
    en: 'Of those who left each stage in the period, how many moved on. Whoever is still in it is not counted.',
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
    pt: `mediana: ${days === 0 ? 'no mesmo dia' : pt(days, '# dia', '# dias')}`,
    en: `median: ${days === 0 ? 'the same day' : en(days, '# day', '# days')}`,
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
      <ol className="grid grid-cols-1 gap-3 text-sm">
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
              <p className="flex flex-wrap items-center gap-x-3 text-xs text-muted">
                <FigureLink figure={{ measure: `past-${stage}`, ...shown.span }} people={advanced}>
                  {t.advanced(advanced)}
                </FigureLink>{' '}
                <FigureLink
                  figure={{ measure: 'lost', ...shown.span, by: 'stage', key: stage }}
                  people={lost}
                >
                  {t.lost(lost)}
                </FigureLink>{' '}
                {days !== undefined && <span className="ml-auto">{t.took(days)}</span>}
              </p>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
