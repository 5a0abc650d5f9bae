import { type ReactNode, useCallback, useMemo } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import { resultsOf } from '@/domain/results/results';
import { periodOf, type ResultsSearch } from '@/domain/results/results-search';
import { NotLoaded } from '@/online/not-loaded';
import { readResults } from '@/online/results';
import { useAnswer } from '@/online/use-answer';
import { useMe } from '@/store/account/signed-in';
import { FairsContext, useKnownFairs } from '@/store/documents/use-known-fairs';
import { useDownloaded } from '@/store/sync-status';
import { useToday } from '@/store/use-today';
import { Card } from '@/ui/card';
import { DayField } from '@/ui/day-field';
import { SelectField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { messages } from './messages';
import { type ResultsQuery, ResultsTable } from './results-table';

function CountedHere({ people, ...query }: ResultsQuery & { people?: PersonSummary[] }): ReactNode {
  const { group, period } = query;
  const t = useMessages(messages);
  const downloaded = useDownloaded();
  const results = useMemo(
    () => people && resultsOf(people, group, period),
    [people, group, period],
  );
  return (
    <>
      <ResultsTable {...query} results={downloaded === 'none' ? undefined : results} linked />
      {downloaded === 'part' && <p className="mt-2 text-sm text-muted">{t.incomplete}</p>}
    </>
  );
}

function CountedByServer(query: ResultsQuery): ReactNode {
  const { group, period } = query;
  const t = useMessages(messages);
  const ask = useCallback(() => readResults(group, period), [group, period]);
  const { answer, error, reload } = useAnswer(ask);
  if (error) return <NotLoaded title={t.notLoaded} error={error} reload={reload} />;
  return <ResultsTable {...query} results={answer} />;
}

interface ResultsCardProps {
  people: PersonSummary[] | undefined;
  search: ResultsSearch;
  onSearch: (change: Record<string, string | undefined>) => void;
}

/** An admin's device counts its own people, offline too. Marketing's holds none, and asks the server. */
export function ResultsCard({ people, search, onSearch }: ResultsCardProps): ReactNode {
  const t = useMessages(messages);
  const { role } = useMe();
  const { from, to } = periodOf(search, { from: '', to: '9999' }, useToday());
  const period = useMemo(() => ({ from, to }), [from, to]);
  const query = { group: search.by ?? ('source' as const), period };
  const choice = (name: 'by' | 'period', value: string, options: object): ReactNode => (
    <SelectField
      label={t[name]}
      options={Object.entries(options).map(([id, label]) => ({ id, name: label }))}
      value={value}
      onChoose={(id) => onSearch({ [name]: id })}
    />
  );

  return (
    <Card title={t.title} description={t.about}>
      <div className="mb-5 grid grid-cols-2 gap-3 md:grid-cols-4">
        {choice('by', query.group, t.groups)}
        {choice('period', search.period ?? 'month', t.periods)}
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
      <FairsContext value={useKnownFairs()}>
        {role === 'admin' ? (
          <CountedHere {...query} people={people} />
        ) : (
          <CountedByServer {...query} />
        )}
      </FairsContext>
    </Card>
  );
}
