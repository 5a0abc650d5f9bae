import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatMoney } from '@/domain/formats/money';
import type { Messages } from '@/domain/language';
import { playbookOf } from '@/domain/pipeline/playbook';
import { HEADLINE } from '@/domain/results/measures';
import { names, partName } from '@/domain/results/names';
import { formatSpan } from '@/domain/results/periods';
import { type Line, lineOf } from '@/domain/results/report';
import { useMe, useTeam } from '@/store/account/signed-in';
import { useLabels } from '@/store/leads/use-labels';
import { Card } from '@/ui/card';
import { useMessages } from '@/ui/language';
import { Progress } from '@/ui/progress';
import type { Compared, Reported } from './compared';
import { FigureLink } from './figure-link';
import { GoalsButton } from './goals-dialog';
import { messages as shared } from './messages';

const messages = {
  title: { pt: 'Por vendedor', en: 'By seller' },
  about: {
    pt: 'Cada lead conta para quem é o responsável hoje.',
    en: 'Each lead counts for whoever owns it today.',
  },
  brackets: {
    pt: 'Entre parênteses, o período anterior.',
    en: 'The period before is in brackets.',
  },
  goal: (month: string) => ({ pt: `Meta de ${month}`, en: `Goal for ${month}` }),
  goalWord: { pt: 'Meta do mês', en: "Month's goal" },
  of: { pt: 'de', en: 'of' },
  team: { pt: 'Equipe', en: 'Team' },
} satisfies Messages;

/** On a narrow screen a row's name, value and goal have lines to themselves. */
const ROW = 'max-md:grid max-md:grid-cols-5';
const FIGURE = 'content-center text-center md:pl-3 md:max-xl:text-right';

/** `month` is the one whose goal is shown. */
export function SellerTable({ shown, before, month }: Compared & { month: Reported }): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(shared);
  const { measures } = useMessages(names);
  const labels = useLabels();
  const team = useTeam();
  const { role } = useMe();
  const members = team?.members ?? [];
  const { goals } = playbookOf(team);

  const owned = [shown, before].flatMap(({ report }) =>
    report.filter(({ by, measure }) => by === 'owner' && measure !== 'lost'),
  );
  const listed = members.filter((one) => one.role === 'sales' || goals.sellers[one.id]);
  const goalOf = (key?: string): number =>
    key === undefined ? goals.team : Object.hasOwn(goals.sellers, key) ? goals.sellers[key]! : 0;
  const signed = (key: string): number => lineOf(shown.report, 'contracts', 'owner', key).people;
  const sellers = [...new Set([...listed.map(({ id }) => id), ...owned.map(({ key }) => key)])]
    .map((key) => {
      const name = owned.find((line) => line.key === key && line.name)?.name;
      return { key, name: partName({ by: 'owner', key, name }, labels, members) };
    })
    .sort(
      (a, b) =>
        Number(!a.key) - Number(!b.key) ||
        signed(b.key) - signed(a.key) ||
        a.name.localeCompare(b.name),
    );
  const hasGoals = goals.team > 0 || sellers.some(({ key }) => goalOf(key) > 0);

  function row({ key, name }: { key?: string; name: string }): ReactNode {
    const by = key === undefined ? undefined : 'owner';
    const line = ({ report }: Reported, measure: (typeof HEADLINE)[number]): Line =>
      lineOf(report, measure, by, key);
    const link = (
      period: Reported,
      measure: (typeof HEADLINE)[number],
      shows?: string,
    ): ReactNode => (
      <FigureLink
        figure={{ measure, ...period.span, by, key }}
        people={line(period, measure).people}
        className={period === shown ? 'pointer-coarse:min-w-11' : undefined}
      >
        {shows}
      </FigureLink>
    );
    const value = line(shown, 'contracts').amount;
    return (
      <tr key={key} className={clsx(ROW, 'border-t max-md:py-1.5 md:h-10', !by && 'font-semibold')}>
        <th
          scope="row"
          className={clsx(
            'col-span-3 content-center text-left wrap-anywhere text-heading',
            by && 'font-medium',
          )}
        >
          {name}
        </th>
        {HEADLINE.map((measure) => (
          <td key={measure} className={clsx(FIGURE, 'row-start-2 whitespace-nowrap text-heading')}>
            <span className="inline-block xl:w-1/2 xl:text-right">{link(shown, measure)}</span>
            <span className="inline-block w-1/2 pl-1 text-left text-xs font-normal text-muted max-xl:hidden">
              {link(before, measure, `(${labels.count(line(before, measure).people)})`)}
            </span>
          </td>
        ))}
        <td className="col-span-2 content-center text-right whitespace-nowrap text-heading md:pl-3">
          {value ? (
            link(shown, 'contracts', formatMoney(value))
          ) : (
            <span className="text-muted">–</span>
          )}
        </td>
        {hasGoals && (
          <td className="col-span-full md:w-36 md:pl-6 xl:w-56">
            {goalOf(key) > 0 && (
              <div className="flex items-center gap-3 whitespace-nowrap">
                <span aria-hidden className="text-xs font-normal text-muted md:hidden">
                  {t.goalWord}
                </span>
                <Progress aria-hidden value={line(month, 'contracts').people / goalOf(key)} />
                <span className="min-w-18 shrink-0 text-right tabular-nums">
                  {link(month, 'contracts')} {t.of} {labels.count(goalOf(key))}
                </span>
              </div>
            )}
          </td>
        )}
      </tr>
    );
  }

  return (
    <Card
      title={t.title}
      description={
        <>
          {t.about} <span className="max-xl:hidden">{t.brackets}</span>
        </>
      }
      actions={role === 'admin' && team && <GoalsButton team={team} />}
    >
      <table aria-label={t.title} className="w-full text-sm">
        <thead className="text-xs text-muted">
          <tr className={clsx(ROW, '*:content-end *:pb-2 *:font-medium')}>
            <th scope="col" className="text-left max-md:sr-only">
              {words.seller}
            </th>
            {HEADLINE.map((measure) => (
              <th key={measure} scope="col" className={clsx(FIGURE, 'xl:w-[10.5%]')}>
                {measures[measure]}
              </th>
            ))}
            <th scope="col" className="pl-3 text-right max-md:sr-only">
              {words.value}
            </th>
            {hasGoals && (
              <th scope="col" className="pl-6 text-right max-md:sr-only">
                {t.goal(formatSpan(month.span, labels.language))}
              </th>
            )}
          </tr>
        </thead>
        <tbody>{sellers.map(row)}</tbody>
        <tfoot>{row({ name: t.team })}</tfoot>
      </table>
    </Card>
  );
}
