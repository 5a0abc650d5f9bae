import type { ReactNode } from 'react';
import { formatMoney } from '@/domain/formats/money';
import { LOCALES } from '@/domain/language';
import type { Costs } from '@/domain/results/costs';
import { formatMonth } from '@/domain/results/periods';
import { Button } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { costMessages } from './cost-messages';

/** Gives up to `most` months by name, and more by their number. */
export function useMonthList(most = 2): (months: readonly string[]) => string {
  const t = useMessages(costMessages);
  const language = useLanguage();
  return (months) =>
    months.length > most
      ? t.manyMonths(months.length)
      : new Intl.ListFormat(LOCALES[language]).format(
          months.map((month) => formatMonth(month, language)),
        );
}

/** What the costs above it mean, and what they lack. */
export function CostNotes({ costs: { rows, total } }: { costs: Costs }): ReactNode {
  const t = useMessages(costMessages);
  const listMonths = useMonthList();
  if (total.amount === undefined) return <Notice tone="neutral">{t.nothing}</Notice>;
  const rest = [...rows.values()].reduce((left, { amount = 0 }) => left - amount, total.amount);
  return (
    <>
      {total.missing.length > 0 && (
        <Notice tone="warning">{t.partial(listMonths(total.missing))}</Notice>
      )}
      <p className="text-xs text-muted">
        {t.how} {rest >= 1 && t.elsewhere(formatMoney(Math.round(rest)))} {total.isShare && t.share}
      </p>
    </>
  );
}

export function SpendNotLoaded({ reload }: { reload: () => void }): ReactNode {
  const t = useMessages(costMessages);
  const { retry } = useMessages(commonMessages);
  return (
    <div className="mt-3 flex flex-wrap items-center justify-between gap-x-3 text-xs text-muted">
      <p>{t.notLoaded}</p>
      <Button variant="ghost" onClick={reload}>
        {retry}
      </Button>
    </div>
  );
}
