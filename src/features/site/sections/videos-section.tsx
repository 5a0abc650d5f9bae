import type { ReactNode } from 'react';
import type { SectionProps } from '../page-context';
import { SampleMark } from '../parts/marks';
import { Heading, Section } from '../parts/section';
import { Video } from '../parts/video';

export function VideosSection({ content }: SectionProps<'videos'>): ReactNode {
  return (
    <Section>
      <Heading of={content} centred />
      <ul className="mt-10 grid grid-cols-1 gap-x-5 gap-y-10 md:grid-cols-3 lg:mt-14">
        {content.items.map((item) => (
          <li key={item.id} data-reveal className="reveal">
            <Video url={item.url} title={item.title} cover={item.image} announced />
            <p className="mt-5 flex flex-wrap items-center gap-2 text-sm font-semibold text-brand-strong">
              {item.model} <SampleMark of={item} />
            </p>
            <h3 className="mt-1.5 text-xl font-semibold tracking-tight text-heading">
              {item.title}
            </h3>
            <p className="mt-1">{item.description}</p>
            <p className="mt-2 text-sm text-muted">
              {[item.franchisee, item.location].filter(Boolean).join(' · ')}
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
