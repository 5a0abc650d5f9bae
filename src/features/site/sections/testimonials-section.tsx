import { clsx } from 'clsx';
import { Quote, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SectionProps } from '../page-context';
import { SampleMark } from '../parts/marks';
import { Picture } from '../parts/picture';
import { Heading, Section } from '../parts/section';

export function TestimonialsSection({ content }: SectionProps<'testimonials'>): ReactNode {
  return (
    <Section>
      <Heading of={content} />
      <div className="mt-10 grid grid-cols-1 gap-5 md:grid-cols-2 lg:mt-14">
        {content.items.map((item, index) => (
          <figure
            key={item.id}
            data-reveal
            className={clsx(
              'reveal flex flex-col gap-6 rounded-3xl p-6 lg:p-8',
              index === 0 ? 'bg-brand-soft md:row-span-2 lg:p-12' : 'border',
            )}
          >
            {index === 0 && (
              <Quote aria-hidden strokeWidth={0} className="size-12 rotate-180 fill-brand" />
            )}
            <blockquote
              className={clsx(
                'flex-1 text-pretty',
                index === 0
                  ? 'font-heading text-xl/snug font-semibold tracking-tight text-heading sm:text-2xl/snug lg:text-3xl/snug'
                  : 'text-lg/relaxed',
              )}
            >
              {item.content}
            </blockquote>
            <figcaption className="flex items-center gap-3">
              <span className="grid size-12 shrink-0 place-items-center overflow-hidden rounded-full bg-ink text-brand-bright">
                {item.image ? (
                  <Picture src={item.image} className="size-12 object-cover" />
                ) : (
                  <UserRound aria-hidden className="size-5" />
                )}
              </span>
              <span className="min-w-0">
                <span className="block font-semibold text-heading">{item.author}</span>
                <span className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
                  {item.role} <SampleMark of={item} />
                </span>
              </span>
            </figcaption>
          </figure>
        ))}
      </div>
    </Section>
  );
}
