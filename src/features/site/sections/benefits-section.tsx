import type { ReactNode } from 'react';
import { formatMoney } from '@/domain/formats/money';
import { claims } from '@/domain/site/content/claims';
import { captions, modelWording } from '@/domain/site/content/wording';
import { paybackRange, revenueRange } from '@/domain/site/figures';
import { useDocument } from '@/store/documents/use-document';
import type { SectionProps } from '../page-context';
import { FeatureRows } from '../parts/lists';
import { EstimateNote } from '../parts/marks';
import { Heading, Section } from '../parts/section';

/** Decoration, not data: it has no scale. */
const BAR_HEIGHTS = [14, 20, 27, 25, 38, 47, 56, 68, 82, 100];

export function BenefitsSection({ content }: SectionProps<'benefits'>): ReactNode {
  const figures = useDocument(claims);
  const t = useDocument(modelWording);
  const rows = [
    [useDocument(captions).investmentMin, formatMoney(figures.investmentMin)],
    [t.revenue, revenueRange(figures)],
    [t.payback, paybackRange(figures)],
  ];
  return (
    <Section className="grid grid-cols-1 gap-12 lg:grid-cols-[7fr_4fr] lg:gap-16">
      <div>
        <Heading of={content} />
        <FeatureRows items={content.items} className="mt-10 sm:grid-cols-2 lg:mt-14 lg:gap-y-10" />
      </div>
      <div
        data-reveal
        className="reveal grid gap-x-10 gap-y-6 rounded-4xl bg-ink p-7 on-ink sm:max-lg:grid-cols-2 lg:grid-rows-[1fr_auto_auto] lg:p-9"
      >
        <div aria-hidden className="flex min-h-28 items-end gap-2">
          {BAR_HEIGHTS.map((height) => (
            <span
              key={height}
              className="flex-1 rounded-lg bg-linear-to-b from-brand-bright to-brand/20 last:from-accent last:to-accent/30"
              style={{ height: `${height}%` }}
            />
          ))}
        </div>
        <dl className="divide-y">
          {rows.map(([label, figure]) => (
            <div key={label} className="py-4 last:pb-0">
              <dt className="text-sm">{label}</dt>
              <dd className="mt-1 font-heading text-2xl font-bold tracking-tight text-heading xl:text-[1.75rem]">
                {figure}
              </dd>
            </div>
          ))}
        </dl>
        <EstimateNote className="col-span-full" />
      </div>
    </Section>
  );
}
