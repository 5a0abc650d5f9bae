import { type ReactNode, useMemo } from 'react';
import type { Messages } from '@/domain/language';
import type { PersonSummary } from '@/domain/people/summary';
import { FAIR_MEASURES, fairFigure, fairResultsOf } from '@/domain/results/fair';
import type { FairEvent } from '@/domain/site/content/events';
import { readFair } from '@/online/results';
import { FairsContext } from '@/store/documents/use-known-fairs';
import { Card } from '@/ui/card';
import { useMessages } from '@/ui/language';
import { FigureRow } from './figure-row';
import { NotCountedBriefly, StillDownloading } from './not-counted';
import { type People, useCounted } from './use-counted';

const messages = {
  title: { pt: 'Resultados da feira', en: "The fair's results" },
  about: {
    pt: 'Reuniões, COFs e contratos são de quem chegou primeiro por ela.',
    en: 'Meetings, COFs and contracts are of those who first came through it.',
  },
} satisfies Messages;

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
  return (
    <Card title={t.title} description={t.about}>
      {answer ? (
        <FairsContext value={fairs}>
          <FigureRow
            className="grid-cols-3 md:grid-cols-6"
            figures={FAIR_MEASURES.map((measure) => ({
              figure: fairFigure(measure, id),
              people: answer[measure],
            }))}
          />
          <StillDownloading className="mt-3" />
        </FairsContext>
      ) : (
        <NotCountedBriefly {...counted} />
      )}
    </Card>
  );
}
