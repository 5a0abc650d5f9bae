import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { modelPages } from '@/domain/content/model-pages';
import type { FranchiseModel } from '@/domain/content/models';
import { paybackRange, revenueRange } from '@/domain/figures';
import { formatMoney } from '@/domain/money';
import { linesOf } from '@/domain/text';
import { useDocument } from '@/store/documents/use-document';
import { CheckList } from '../parts/lists';
import { EstimateNote } from '../parts/marks';
import { Heading, Section } from '../parts/section';

export function FinanceSection({ model }: { model: FranchiseModel }): ReactNode {
  const page = useDocument(modelPages[model.id]);
  const rows = [
    [
      'Investimento inicial',
      formatMoney(model.investment),
      'O que está incluído',
      page.investmentNotes,
    ],
    ['Faturamento médio mensal', revenueRange(model), 'De onde vem', page.revenueNotes],
    ['Prazo de retorno', paybackRange(model), 'Do que depende', page.paybackNotes],
  ] as const;
  return (
    <Section id="investimento">
      <Heading of={{ eyebrow: 'Detalhes financeiros', title: page.financeTitle }} />
      <div className="mt-10 grid grid-cols-1 gap-x-5 max-lg:gap-y-4 lg:mt-14 lg:grid-cols-3">
        {rows.map(([label, figure, caption, notes], index) => (
          <div
            key={label}
            data-reveal
            className={clsx(
              'reveal grid grid-cols-1 gap-x-8 rounded-3xl p-6 md:max-lg:grid-cols-2 lg:row-span-2 lg:grid-rows-subgrid lg:p-8',
              index === 0 ? 'bg-ink on-ink' : 'bg-brand-soft',
            )}
          >
            <h3 className="pb-6">
              <span className="block font-sans font-medium text-muted">{label}</span>{' '}
              <span className="mt-2 block text-3xl/[1.1] font-bold tracking-tighter text-heading xl:text-[2.75rem]">
                {figure}
              </span>
            </h3>
            <div className="border-t border-brand/25 pt-6 md:max-lg:border-0 md:max-lg:pt-0">
              <p className="mb-4 eyebrow text-brand-strong">{caption}</p>
              <CheckList items={linesOf(notes)} />
            </div>
          </div>
        ))}
      </div>
      <EstimateNote className="mt-5" />
    </Section>
  );
}
