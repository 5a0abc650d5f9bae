import { Link } from '@tanstack/react-router';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { formatMoney } from '@/domain/formats/money';
import type { Messages } from '@/domain/language';
import { playbookOf } from '@/domain/pipeline/playbook';
import { formatSpan, spanAround } from '@/domain/results/periods';
import { lineOf } from '@/domain/results/report';
import { useTeam } from '@/store/account/signed-in';
import { useToday } from '@/store/use-today';
import { Card } from '@/ui/card';
import { useLanguage, useMessages } from '@/ui/language';
import { Progress } from '@/ui/progress';
import { FigureRow } from './figure-row';
import { messages as shared } from './messages';
import { NotCountedBriefly, StillDownloading } from './not-counted';
import { type People, useReports } from './use-counted';

const SHOWN = ['new', 'meetings', 'cofs', 'contracts'] as const;

const messages = {
  title: (month: string) => ({ pt: `Resultados de ${month}`, en: `Results for ${month}` }),
  open: { pt: 'Ver resultados', en: 'See the results' },
  signed: (value: string) => ({ pt: `${value} em contratos`, en: `${value} in contracts` }),
} satisfies Messages;

/** This month so far, for the dashboard. */
export function MonthSummary({ people }: { people: People }): ReactNode {
  const t = useMessages(messages);
  const { ofGoal, unvalued } = useMessages(shared);
  const language = useLanguage();
  const today = useToday();
  const spans = useMemo(() => [spanAround(today, 'month')] as const, [today]);
  const [month] = spans;
  const counted = useReports(people, spans);
  const [report] = counted.answer ?? [];
  const goal = playbookOf(useTeam()).goals.team;
  const { people: signed, amount } = lineOf(report ?? [], 'contracts');
  const lacking = lineOf(report ?? [], 'contracts', 'value').people;
  const notes = [
    goal > 0 && ofGoal(signed, goal),
    amount && t.signed(formatMoney(amount)),
    amount && lacking > 0 && unvalued(lacking),
  ].filter(Boolean);

  return (
    <Card
      title={t.title(formatSpan(month, language))}
      actions={
        <Link
          to="/admin/results"
          className="-my-2 inline-flex min-h-11 items-center gap-1.5 text-sm font-semibold text-brand-strong hover:underline"
        >
          {t.open}
          <ArrowRight aria-hidden className="size-4" />
        </Link>
      }
    >
      {report ? (
        <div className="grid grid-cols-1 gap-3">
          <FigureRow
            className="grid-cols-4"
            figures={SHOWN.map((measure) => ({
              figure: { measure, ...month },
              people: lineOf(report, measure).people,
            }))}
          />
          {goal > 0 && <Progress aria-hidden value={signed / goal} />}
          {notes.length > 0 && <p className="text-sm text-muted">{notes.join(' · ')}</p>}
          <StillDownloading />
        </div>
      ) : (
        <NotCountedBriefly {...counted} />
      )}
    </Card>
  );
}
