import { clsx } from 'clsx';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { formatDay } from '@/domain/formats/time';
import { LOCALES, type Messages } from '@/domain/language';
import { HEADLINE } from '@/domain/results/measures';
import { names } from '@/domain/results/names';
import { daysIn, spanAround, weekdayOf } from '@/domain/results/periods';
import { lineOf } from '@/domain/results/report';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { Card } from '@/ui/card';
import { Select } from '@/ui/controls';
import { useMessages } from '@/ui/language';
import { percent, type Reported } from './compared';
import { FigureLink } from './figure-link';

const messages = {
  title: { pt: 'Dia a dia', en: 'Day by day' },
  measure: { pt: 'O que o gráfico mostra', en: 'What the chart shows' },
} satisfies Messages;

/** A column for each day. Where a month's would be too narrow to tap, they wrap into weeks. */
export function DayChart({ span, report }: Reported): ReactNode {
  const t = useMessages(messages);
  const { measures } = useMessages(names);
  const labels = useLabels();
  const today = useToday();
  const [measure, setMeasure] = useState<(typeof HEADLINE)[number]>('new');
  const days = daysIn(span).map((day) => lineOf(report, measure, 'day', day));
  const most = Math.max(...days.map(({ people }) => people));
  const isWeek = days.length === 7;
  const weekday = new Intl.DateTimeFormat(LOCALES[labels.language], {
    weekday: 'short',
    timeZone: 'UTC',
  });

  return (
    <Card
      title={t.title}
      className="@container"
      actions={
        <Select
          aria-label={t.measure}
          className="sm:-my-2"
          value={measure}
          onChange={({ target }) => setMeasure(target.value as typeof measure)}
        >
          {HEADLINE.map((one) => (
            <option key={one} value={one}>
              {measures[one]}
            </option>
          ))}
        </Select>
      }
    >
      <div
        aria-hidden
        className={clsx(
          'mb-1 grid grid-cols-7 gap-1 text-center text-xs text-muted',
          !isWeek && '@3xl:hidden',
        )}
      >
        {daysIn(spanAround(span.from, 'week')).map((day) => (
          <span key={day}>{weekday.format(new Date(day))}</span>
        ))}
      </div>
      <ol
        style={{ '--start': weekdayOf(span.from) + 1 } as CSSProperties}
        className="grid grid-cols-7 gap-1 text-center text-xs @3xl:flex @3xl:gap-0"
      >
        {days.map(({ key: day, people }) => (
          <li
            key={day}
            className="min-w-0 flex-1 rounded-lg py-1 first:col-start-(--start) @max-3xl:bg-surface"
          >
            <span className="sr-only">{formatDay(day, labels.language)}: </span>
            <div className={clsx('grid border-b', isWeek ? 'h-36' : 'h-12 @3xl:h-36')}>
              {day <= today && (
                <FigureLink
                  figure={{ measure, from: day, to: day }}
                  people={people}
                  className="group flex! min-w-0! flex-col justify-end pt-4 font-medium no-underline!"
                >
                  <span
                    className="relative mx-auto w-[72%] max-w-14 rounded-t bg-brand group-[a]:group-hover:bg-brand-strong"
                    style={{ height: percent(people, most) }}
                  >
                    <span className="absolute -inset-x-3 bottom-full">
                      {people > 0 ? labels.count(people) : <span className="sr-only">0</span>}
                    </span>
                  </span>
                </FigureLink>
              )}
            </div>
            <span
              aria-hidden
              className={clsx(
                'mt-1 block tabular-nums',
                day === today ? 'font-bold text-heading' : 'text-muted',
              )}
            >
              {Number(day.slice(8))}
            </span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
