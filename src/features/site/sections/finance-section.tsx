import type { ReactNode } from 'react';
import { modelPages } from '@/domain/documents/model-pages';
import type { FranchiseModel } from '@/domain/documents/models';
import { paybackRange, revenueRange } from '@/domain/figures';
import { formatMoney } from '@/domain/money';
import { linesOf } from '@/domain/text';
import { useDocument } from '@/store/use-document';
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
      <div className="mt-10 divide-y border-y lg:mt-14">
        {rows.map(([label, figure, caption, notes]) => (
          <div
            key={label}
            data-reveal
            className="reveal grid grid-cols-1 gap-x-10 gap-y-5 py-8 md:grid-cols-[3fr_2fr] lg:py-10"
          >
            <h3>
              <span className="block font-sans font-medium text-muted">{label}</span>{' '}
              <span className="mt-2 block text-title text-brand-strong">{figure}</span>
            </h3>
            <div>
              <p className="mb-3 font-semibold text-heading">{caption}</p>
              <CheckList items={linesOf(notes)} />
            </div>
          </div>
        ))}
      </div>
      <EstimateNote className="mt-5" />
    </Section>
  );
}
