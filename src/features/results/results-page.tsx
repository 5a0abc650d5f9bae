import { type ReactNode, useMemo } from 'react';
import type { Messages } from '@/domain/language';
import { daysIn, formatSpan, spanAround, spanBefore, untilToday } from '@/domain/results/periods';
import type { ResultsSearch } from '@/domain/results/results-search';
import { usePersonSummaries } from '@/store/leads/use-people';
import { useToday } from '@/store/use-today';
import { useLanguage, useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { Breakdown } from './breakdown';
import { Conversion } from './conversion';
import { DayChart } from './day-chart';
import { Definitions } from './definitions';
import { Headline } from './headline';
import { messages as shared } from './messages';
import { NotCounted, StillDownloading } from './not-counted';
import { OriginCard } from './origin-card';
import { PeriodPicker } from './period-picker';
import { SellerTable } from './seller-table';
import { StuckTable } from './stuck-table';
import { useHoldsPeople, useReports } from './use-counted';

const messages = {
  about: {
    pt: 'Pelo dia em que cada coisa aconteceu.',
    en: 'By the day that each thing happened.',
  },
  whole: (before: string) => ({
    pt: `Comparado com ${before}.`,
    en: `Compared with ${before}.`,
  }),
  unfinished: (day: number, days: number, before: string) => ({
    pt: `Em andamento: dia ${day} de ${days}, comparado com um período inteiro (${before}).`,
    en: `Not over yet: day ${day} of ${days}, compared with a whole period (${before}).`,
  }),
} satisfies Messages;

/** The table comes after the figures are counted, which is too late for the browser to follow a link to it. */
function scrollIfLinked(element: HTMLElement | null): void {
  if (element && location.hash === `#${element.id}`) element.scrollIntoView();
}

interface ResultsPageProps {
  search: ResultsSearch;
  onSearch: (change: ResultsSearch) => void;
}

export function ResultsPage({ search, onSearch }: ResultsPageProps): ReactNode {
  const t = useMessages(messages);
  const { title } = useMessages(shared);
  const language = useLanguage();
  const today = useToday();
  const people = usePersonSummaries();
  const holdsPeople = useHoldsPeople();
  const unit = search.unit ?? 'month';
  const day = search.day && search.day < today ? search.day : today;
  const spans = useMemo(() => {
    const span = spanAround(day, unit);
    // A week shows the goal of the month that it ends in.
    const month = unit === 'month' ? span : spanAround(untilToday(span, today).to, 'month');
    return [span, spanBefore(span, unit), month] as const;
  }, [day, unit, today]);
  const counted = useReports(people, spans);
  const [shown, before, month] = spans.map(
    (span, at) => counted.answer && { span, report: counted.answer[at] ?? [] },
  );
  const [span, earlier] = [spans[0], formatSpan(spans[1], language)];

  return (
    <>
      <PageHeader
        title={title}
        description={t.about}
        actions={<PeriodPicker unit={unit} span={span} onSearch={onSearch} />}
      />
      <StillDownloading className="mb-4" />
      {shown && before && month ? (
        <div className="grid grid-cols-1 gap-4 sm:gap-5">
          <div>
            <p className="-mt-2 mb-3 text-sm text-muted">
              {span.to < today
                ? t.whole(earlier)
                : t.unfinished(
                    daysIn(untilToday(span, today)).length,
                    daysIn(span).length,
                    earlier,
                  )}
            </p>
            <Headline shown={shown} before={before} />
          </div>
          <SellerTable shown={shown} before={before} month={month} />
          <div id="origin" ref={scrollIfLinked}>
            <OriginCard people={people} span={span} search={search} onSearch={onSearch} />
          </div>
          <DayChart {...shown} />
          <div className="grid grid-cols-1 gap-4 sm:gap-5 md:grid-cols-2 md:max-xl:*:last:col-span-2 xl:grid-cols-3">
            <Conversion shown={shown} before={before} />
            <Breakdown by="reason" shown={shown} before={before} />
            <Breakdown by="state" shown={shown} before={before} />
          </div>
          {holdsPeople && people && <StuckTable people={people} />}
          <Definitions />
        </div>
      ) : (
        <div className="rounded-2xl border bg-page py-10">
          <NotCounted {...counted} />
        </div>
      )}
    </>
  );
}
