import { type ReactNode, use } from 'react';
import { Island } from '@/ui/island';
import { SectionContext, type SectionProps } from '../page-context';
import { CarouselControls } from '../parts/carousel-controls';
import { SampleMark } from '../parts/marks';
import { LOGO_PLACEHOLDER, Picture } from '../parts/picture';
import { Heading, Section } from '../parts/section';

export function PartnersSection({ content }: SectionProps<'partners'>): ReactNode {
  return (
    <Section>
      <div data-carousel>
        <div className="flex flex-wrap items-end justify-between gap-6">
          <Heading of={content} />
          <Island
            name="carousel"
            instance={use(SectionContext).id}
            component={CarouselControls}
            props={{}}
          />
        </div>
        <div data-slides className="-mx-2 mt-8 overflow-hidden lg:mt-12">
          <ul className="flex touch-pan-y touch-pinch-zoom">
            {content.items.map((partner) => (
              <li
                key={partner.id}
                className="min-w-0 shrink-0 basis-1/2 px-2 sm:basis-1/4 lg:basis-1/6"
              >
                <div className="flex h-full flex-col items-center gap-2 rounded-2xl border bg-page px-2 py-6 text-center text-sm font-semibold text-heading select-none">
                  <Picture
                    src={partner.img}
                    placeholder={LOGO_PLACEHOLDER}
                    className="mb-1 h-12 w-28 max-w-full object-contain"
                  />
                  {partner.name}
                  <SampleMark of={partner} />
                </div>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </Section>
  );
}
