import { clsx } from 'clsx';
import { ArrowDownRight, ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '@/domain/formats/money';
import { en, type Messages, pt } from '@/domain/language';
import { HEADLINE } from '@/domain/results/measures';
import { names } from '@/domain/results/names';
import { lineOf } from '@/domain/results/report';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { useMessages } from '@/ui/language';
import { type Compared, percent, type Reported } from './compared';
import { FigureLink } from './figure-link';
import { messages as shared } from './messages';

const messages = {
  label: { pt: 'Números do período', en: "The period's figures" },
  value: { pt: 'Valor dos contratos', en: 'Value of contracts' },
  attempts: (count: number) => ({
    pt: pt(count, '# tentativa ao todo', '# tentativas ao todo'),
    en: en(count, '# attempt in all', '# attempts in all'),
  }),
  up: { pt: 'alta de', en: 'up' },
  down: { pt: 'queda de', en: 'down' },
} satisfies Messages;

/** A period that is not over has not fallen behind yet, so only a rise is marked in it. */
function Change({ now, then, isOver }: { now: number; then: number; isOver: boolean }): ReactNode {
  const t = useMessages(messages);
  if (then === 0 || now === then || (now < then && !isOver)) return null;
  const Arrow = now > then ? ArrowUpRight : ArrowDownRight;
  return (
    <span
      className={clsx(
        'inline-flex items-center font-semibold tabular-nums',
        now > then ? 'text-success-strong' : 'text-danger-strong',
      )}
    >
      <Arrow aria-hidden className="size-3.5" />
      <span className="sr-only">{now > then ? t.up : t.down} </span>
      {percent(Math.abs(now - then), then)}
    </span>
  );
}

/** The period's main figures, each beside the one before. */
export function Headline({ shown, before }: Compared): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(shared);
  const labels = useLabels();
  const { measures } = useMessages(names);
  const isOver = shown.span.to < useToday();
  const attempts = lineOf(shown.report, 'attempts').amount ?? 0;
  const lacking = lineOf(shown.report, 'contracts', 'value').people;

  function tile(kind: (typeof HEADLINE)[number] | 'value', note?: ReactNode): ReactNode {
    const measure = kind === 'value' ? 'contracts' : kind;
    const size = ({ report }: Reported): number =>
      lineOf(report, measure)[kind === 'value' ? 'amount' : 'people'] ?? 0;
    const link = (period: Reported, prefix = ''): ReactNode => (
      <FigureLink
        figure={{ measure, ...period.span }}
        people={lineOf(period.report, measure).people}
        className="pointer-coarse:min-w-11"
      >
        {prefix + (kind === 'value' ? formatMoney : labels.count)(size(period))}
      </FigureLink>
    );
    return (
      <div key={kind} className="bg-page p-4 pointer-coarse:pb-2">
        <dt className="text-sm font-medium text-muted">
          {kind === 'value' ? t.value : measures[kind]}
        </dt>
        <dd
          className={clsx(
            'font-heading leading-9 font-bold tracking-tight text-heading',
            kind === 'value' ? 'text-lg sm:text-2xl' : 'text-3xl',
          )}
        >
          {link(shown)}
        </dd>
        <dd className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
          {link(before, `${words.before} `)}
          <Change now={size(shown)} then={size(before)} isOver={isOver} />
        </dd>
        {note && <dd className="text-xs leading-6 text-muted">{note}</dd>}
      </div>
    );
  }

  return (
    <section aria-label={t.label}>
      <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-2xl border bg-line shadow-card sm:grid-cols-3 xl:grid-cols-[repeat(5,1fr)_1.3fr]">
        {HEADLINE.map((measure) =>
          tile(measure, measure === 'attempts' && attempts > 0 && t.attempts(attempts)),
        )}
        {tile(
          'value',
          lacking > 0 && (
            <FigureLink
              figure={{ measure: 'contracts', ...shown.span, by: 'value' }}
              people={lacking}
            >
              {words.unvalued(lacking)}
            </FigureLink>
          ),
        )}
      </dl>
    </section>
  );
}
