import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatMoney } from '@/domain/formats/money';
import { linesOf } from '@/domain/formats/words';
import { modelWording } from '@/domain/site/content/wording';
import { paybackRange, revenueRange } from '@/domain/site/figures';
import { useDocument } from '@/store/documents/use-document';
import type { SectionProps } from '../page-context';
import { CheckList } from '../parts/lists';
import { EstimateNote } from '../parts/marks';
import { Heading, Section } from '../parts/section';

export function FinanceSection({ content, page }: SectionProps<'finance'>): ReactNode {
  const model = page.model!;
  const t = useDocument(modelWording);
  const rows = [
    [t.investment, formatMoney(model.investment), t.investmentNotes, content.investmentNotes],
    [t.revenue, revenueRange(model), t.revenueNotes, content.revenueNotes],
    [t.payback, paybackRange(model), t.paybackNotes, content.paybackNotes],
  ] as const;
  return (
    <Section>
      <Heading of={{ eyebrow: content.financeEyebrow, title: content.financeTitle }} />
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
