import type { ReactNode } from 'react';
import type { SectionProps } from '../page-context';
import { Heading, Section } from '../parts/section';

export function StepsSection({ content }: SectionProps<'steps'>): ReactNode {
  return (
    <Section>
      <Heading of={content} />
      <ol className="mt-10 grid grid-cols-1 gap-x-4 sm:grid-cols-2 sm:gap-y-10 md:grid-cols-4 lg:mt-16">
        {content.items.map(({ id, title, text }, index) => (
          <li key={id} data-reveal className="reveal group flex gap-5 sm:flex-col">
            <div aria-hidden className="flex items-center gap-2 max-sm:flex-col sm:gap-4">
              <span className="grid size-12 place-items-center rounded-full border-2 border-brand-strong font-heading text-xl font-bold text-brand-strong group-last:bg-brand-strong group-last:text-page sm:size-16 sm:text-2xl">
                {index + 1}
              </span>
              <span className="flex-1 border-t-2 border-l-2 border-dashed border-brand/40 group-last:hidden max-sm:mb-2" />
            </div>
            <div className="min-w-0 max-sm:pt-2.5 max-sm:not-group-last:pb-8 lg:pr-5">
              <h3 className="text-xl font-semibold tracking-tight text-heading md:max-lg:text-lg/snug">
                {title}
              </h3>
              <p className="mt-2 leading-relaxed text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
