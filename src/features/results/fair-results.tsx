import { type ReactNode, useMemo } from 'react';
import { formatMoney } from '@/domain/formats/money';
import type { Messages } from '@/domain/language';
import type { PersonSummary } from '@/domain/people/summary';
import { COST_COLUMNS, costEach } from '@/domain/results/costs';
import {
  FAIR_MEASURES,
  fairFigure,
  type FairResults as Figures,
  fairResultsOf,
} from '@/domain/results/fair';
import type { FairEvent } from '@/domain/site/content/events';
import { readFair } from '@/online/results';
import { readSpend } from '@/online/spend';
import { useAnswer } from '@/online/use-answer';
import { FairsContext } from '@/store/documents/use-known-fairs';
import { Card } from '@/ui/card';
import { useMessages } from '@/ui/language';
import { costMessages } from './cost-messages';
import { SpendNotLoaded } from './cost-notes';
import { FigureRow } from './figure-row';
import { NotCountedBriefly, StillDownloading } from './not-counted';
import { SpendButton } from './spend/spend-button';
import { type People, useCounted } from './use-counted';
import { useReloadOnline } from './use-spend';

const messages = {
  title: { pt: 'Resultados da feira', en: "The fair's results" },
  about: {
    pt: 'Reuniões, COFs e contratos são de quem chegou primeiro por ela.',
    en: 'Meetings, COFs and contracts are of those who first came through it.',
  },
} satisfies Messages;

function FairCosts({ amount, figures }: { amount: number; figures: Figures }): ReactNode {
  const t = useMessages(costMessages);
  const people = {
    spend: 1,
    leads: figures.leads,
    meeting: figures['reached-meeting'],
    contract: figures['reached-contract'],
  };
  return (
    <div className="mt-4 border-t pt-4">
      <dl className="grid grid-cols-2 gap-x-4 gap-y-3 sm:grid-cols-4 xl:grid-cols-6">
        {COST_COLUMNS.map((column) => {
          const each = costEach(amount, people[column]);
          return (
            <div key={column}>
              <dt className="text-xs font-medium text-muted sm:text-sm">{t.columns[column]}</dt>
              <dd className="font-heading text-xl font-bold tracking-tight text-heading tabular-nums">
                {each === undefined ? '–' : formatMoney(each)}
              </dd>
            </div>
          );
        })}
      </dl>
      <p className="mt-2 text-xs text-muted">{t.ofFair}</p>
    </div>
  );
}

export function FairResults({ fair, people }: { fair: FairEvent; people: People }): ReactNode {
  const t = useMessages(messages);
  const { id } = fair;
  const fairs = useMemo(() => [fair], [fair]);
  const counted = useCounted(
    people,
    useMemo(
      () => ({
        here: (all: readonly PersonSummary[]) => fairResultsOf(all, id),
        there: () => readFair(id),
      }),
      [id],
    ),
  );
  const { answer } = counted;
  const { notEntered } = useMessages(costMessages);
  const { answer: spend = [], error, reload } = useAnswer(readSpend);
  useReloadOnline(reload);
  const own = spend.filter(({ kind, key }) => kind === 'event' && key === id);
  return (
    <Card
      title={t.title}
      description={t.about}
      actions={<SpendButton day={fair.days[0]?.date} reload={reload} />}
    >
      {answer ? (
        <FairsContext value={fairs}>
          <FigureRow
            className="grid-cols-3 md:grid-cols-6"
            figures={FAIR_MEASURES.map((measure) => ({
              figure: fairFigure(measure, id),
              people: answer[measure],
            }))}
          />
          {own.length > 0 ? (
            <FairCosts amount={own.reduce((sum, { amount }) => sum + amount, 0)} figures={answer} />
          ) : (
            spend.length > 0 && <p className="mt-3 text-xs text-warning-strong">{notEntered}</p>
          )}
          {Boolean(error) && <SpendNotLoaded reload={reload} />}
          <StillDownloading className="mt-3" />
        </FairsContext>
      ) : (
        <NotCountedBriefly {...counted} />
      )}
    </Card>
  );
}
