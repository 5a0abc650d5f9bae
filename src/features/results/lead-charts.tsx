import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { STATES } from '@/domain/formats/states';
import { en, type Messages, pt } from '@/domain/language';
import { byDay, countOf, funnel, ranked, sumOf, type Tally } from '@/domain/results/tallies';
import type { Totals } from '@/domain/results/totals';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { type Bar, Bars, DayColumns } from './bars';

const DAYS = 30;
const MOST_BARS = 6;
const STATE_NAMES = new Map(Object.entries(STATES));

const messages = {
  day: { pt: 'Leads por dia', en: 'Leads by day' },
  dayWhy: (count: number) => ({
    pt: `${pt(count, '# lead', '# leads')} nos últimos ${DAYS} dias, no horário de São Paulo. Os gráficos não contam spam nem a lixeira.`,
    en: `${en(count, '# lead', '# leads')} in the last ${DAYS} days, in São Paulo time. The charts leave out spam and the trash.`,
  }),
  funnel: { pt: 'Funil de etapas', en: 'Stage funnel' },
  funnelWhy: {
    pt: 'Quantos chegaram a cada etapa ou passaram dela.',
    en: 'How many reached each stage or went past it.',
  },
  state: { pt: 'Leads por estado', en: 'Leads by state' },
  stateWhy: { pt: 'Onde querem atuar.', en: 'Where they want to work.' },
  notGiven: { pt: 'Não informado', en: 'Not given' },
  others: { pt: 'Outros', en: 'Others' },
  loading: { pt: 'Carregando os gráficos…', en: 'Loading the charts…' },
  empty: {
    pt: 'Os gráficos aparecem com o primeiro lead',
    en: 'The charts appear with the first lead',
  },
} satisfies Messages;

export function LeadCharts({ totals }: { totals: Totals | undefined }): ReactNode {
  const t = useMessages(messages);
  const labels = useLabels();
  const today = useToday();
  const total = totals ? countOf(totals) : 0;
  if (!totals || total === 0) {
    return (
      <Card title={t.day}>
        <EmptyState icon={ChartColumn} title={totals ? t.empty : t.loading} />
      </Card>
    );
  }

  const largest = (tally: Tally, label: (key: string) => string): Bar[] => {
    const named = tally.length > MOST_BARS ? tally.slice(0, MOST_BARS - 1) : tally;
    const bars = named.map(([key, count]) => ({ label: label(key), count }));
    const rest = total - sumOf(named);
    return rest > 0 ? [...bars, { label: t.others, count: rest, aside: true }] : bars;
  };
  const charts = {
    funnel: funnel(totals).map(([stage, count]) => ({
      label: labels.value('stage', stage),
      count,
      aside: stage === 'lost',
    })),
    state: largest(
      ranked(totals.state),
      (state) => STATE_NAMES.get(state) ?? (state || t.notGiven),
    ),
  };
  const days = byDay(totals, today, DAYS);

  return (
    <div className="grid grid-cols-1 gap-6 sm:grid-cols-2">
      <Card title={t.day} description={t.dayWhy(sumOf(days))} className="sm:col-span-2">
        <DayColumns days={days} />
      </Card>
      {(['funnel', 'state'] as const).map((name) => (
        <Card key={name} title={t[name]} description={t[`${name}Why`]}>
          <Bars bars={charts[name]} total={total} />
        </Card>
      ))}
    </div>
  );
}
