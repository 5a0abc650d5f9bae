import { type ReactNode, useMemo } from 'react';
import { addDays } from '@/domain/formats/time';
import type { PersonSummary } from '@/domain/people/summary';
import { costsOf } from '@/domain/results/costs';
import type { Span } from '@/domain/results/periods';
import { resultsOf } from '@/domain/results/results';
import { periodOf, type ResultsSearch } from '@/domain/results/results-search';
import { SPEND_KINDS } from '@/domain/results/spend';
import { countPeople, readResults } from '@/online/results';
import { FairsContext, useKnownFairs } from '@/store/documents/use-known-fairs';
import { useToday } from '@/store/use-today';
import { Card } from '@/ui/card';
import { DayField } from '@/ui/day-field';
import { SelectField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { SpendNotLoaded } from './cost-notes';
import { GoogleFileButton } from './google-file-button';
import { NotCounted } from './not-counted';
import { messages } from './origin-messages';
import { OriginTable } from './origin-table';
import { SpendButton } from './spend/spend-button';
import { type People, useCounted } from './use-counted';
import { useSpend } from './use-spend';

/** The server counts this many people within a second. With more, it is asked for `MOST_DAYS` at a time. */
const MOST_PEOPLE = 150_000;
const MOST_DAYS = 92;

interface OriginCardProps {
  people: People;
  /** The week or month that the page shows. */
  span: Span;
  search: ResultsSearch;
  onSearch: (change: ResultsSearch) => void;
}

export function OriginCard({ people, span, search, onSearch }: OriginCardProps): ReactNode {
  const t = useMessages(messages);
  const fairs = useKnownFairs();
  const today = useToday();
  const { from, to } = periodOf(search, span, today);
  const group = search.by ?? 'source';
  const counting = useMemo(() => {
    const isLong = !from || addDays(from, MOST_DAYS) <= (to ?? today);
    return {
      here: (all: readonly PersonSummary[]) => resultsOf(all, group, { from, to }),
      there: async () =>
        isLong && (await countPeople()) > MOST_PEOPLE ? null : readResults(group, { from, to }),
    };
  }, [group, from, to, today]);
  const counted = useCounted(people, counting);
  const spent = useSpend({ from, to });
  const kind = SPEND_KINDS.find((one) => one === group);
  const costs = useMemo(() => {
    const sources = kind === 'source' ? counted.answer?.flatMap(({ key }) => key ?? []) : [];
    return (
      kind &&
      spent.answer &&
      costsOf({ ...spent.answer, sources, period: { from, to }, today, fairs }, kind)
    );
  }, [kind, counted.answer, spent.answer, from, to, today, fairs]);

  const choice = (name: 'by' | 'period', value: string, options: object): ReactNode => (
    <SelectField
      label={t[name]}
      options={Object.entries(options).map(([id, label]) => ({ id, name: label }))}
      value={value}
      onChoose={(id) => onSearch({ [name]: id || undefined })}
    />
  );

  return (
    <Card
      title={t.title}
      description={t.about}
      actions={
        <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
          <GoogleFileButton />
          <SpendButton day={to} reload={spent.reload} />
        </div>
      }
    >
      <div className="mb-5 grid grid-cols-1 gap-3 min-[26rem]:grid-cols-2 md:grid-cols-[repeat(auto-fill,minmax(12rem,1fr))]">
        {choice('by', group, t.groups)}
        {choice('period', search.period ?? '', {
          '': t.shown[search.unit ?? 'month'],
          ...t.periods,
        })}
        {search.period === 'dates' &&
          (['from', 'to'] as const).map((name) => (
            <DayField
              key={name}
              label={t.days[name]}
              value={search[name] ?? ''}
              onChange={(day) => onSearch({ [name]: day || undefined })}
            />
          ))}
      </div>
      {counted.answer === undefined && <NotCounted {...counted} />}
      {counted.answer === null && <Notice>{t.tooLong(MOST_DAYS)}</Notice>}
      {counted.answer && (
        <FairsContext value={fairs}>
          <OriginTable
            results={counted.answer}
            group={group}
            period={{ from, to }}
            costs={costs}
            onByFair={() => onSearch({ by: 'event' })}
          />
          {kind && Boolean(spent.error) && <SpendNotLoaded reload={spent.reload} />}
        </FairsContext>
      )}
    </Card>
  );
}
