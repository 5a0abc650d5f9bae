import { type CSSProperties, type ReactNode, use } from 'react';
import { SectionContext, type SectionProps } from '../page-context';
import { SampleMark } from '../parts/marks';
import { LOGO_PLACEHOLDER, Picture } from '../parts/picture';
import { Heading, Section } from '../parts/section';
import { VerifiedSeal } from '../parts/verified-seal';

const STAGGER_MS = 200;

export function AwardsSection({ content }: SectionProps<'awards'>): ReactNode {
  // Only a page's first such section has an anchor, and a page can hold one seal.
  const { anchor } = use(SectionContext);
  return (
    <Section>
      <Heading of={content} centred />
      <ul
        data-reveal="group"
        className="mt-10 grid grid-cols-2 gap-3 md:grid-cols-4 lg:mt-14 lg:gap-5"
      >
        {content.items.map((award, index) => (
          <li
            key={award.id}
            style={{ '--reveal-delay': `${index * STAGGER_MS}ms` } as CSSProperties}
            className="reveal flex flex-col items-center gap-3 rounded-3xl bg-page px-3 py-6 text-center shadow-card transition duration-300 hover:-translate-y-1 hover:scale-103 lg:px-6 lg:py-8"
          >
            <Picture
              src={award.image}
              placeholder={LOGO_PLACEHOLDER}
              className="size-20 object-contain lg:size-28"
            />
            {index === 0 && anchor && <VerifiedSeal className="max-w-full overflow-hidden" />}
            <h3 className="flex-1 text-sm font-semibold text-heading lg:text-base">{award.name}</h3>
            <SampleMark of={award} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
