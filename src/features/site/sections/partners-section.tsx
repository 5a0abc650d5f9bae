import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { IconButton } from '@/ui/button';
import { useOptionalModule } from '@/ui/use-optional-module';
import type { SectionProps } from '../page-context';
import { SampleMark } from '../parts/marks';
import { LOGO_PLACEHOLDER, Picture } from '../parts/picture';
import { Heading, Section } from '../parts/section';
import type * as Engine from './carousel-engine';

const ADVANCE_MS = 3000;
const SHARE_IN_VIEW = 0.1;

const loadEngine = (): Promise<typeof Engine> => import('./carousel-engine');

function PartnerCarousel({ content }: Pick<SectionProps<'partners'>, 'content'>): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useRef<HTMLDivElement>(null);
  const [visible, setVisible] = useState(false);
  const [paused, setPaused] = useState(false);
  const [carousel, setCarousel] = useState<Engine.Carousel>();
  const engine = useOptionalModule(loadEngine, visible);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setVisible((entries.at(-1)?.intersectionRatio ?? 0) >= SHARE_IN_VIEW),
      { threshold: SHARE_IN_VIEW },
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!visible || paused || matchMedia('(prefers-reduced-motion: reduce)').matches)
      return undefined;
    const timer = setInterval(() => carousel?.scrollNext(), ADVANCE_MS);
    return () => clearInterval(timer);
  }, [carousel, visible, paused]);

  return (
    <div ref={frame}>
      <div className="flex flex-wrap items-end justify-between gap-6">
        <Heading of={content} />
        <fieldset disabled={!carousel} className="flex gap-2" aria-label="Carrossel de parceiros">
          <IconButton
            variant="secondary"
            label="Parceiros anteriores"
            icon={ChevronLeft}
            onClick={() => carousel?.scrollPrev()}
          />
          <IconButton
            variant="secondary"
            label={paused ? 'Retomar carrossel' : 'Pausar carrossel'}
            icon={paused ? Play : Pause}
            className="motion-reduce:hidden"
            onClick={() => setPaused(!paused)}
          />
          <IconButton
            variant="secondary"
            label="Próximos parceiros"
            icon={ChevronRight}
            onClick={() => carousel?.scrollNext()}
          />
        </fieldset>
      </div>
      {engine && <engine.CarouselEngine viewport={viewport} onReady={setCarousel} />}
      <div ref={viewport} className="-mx-2 mt-8 overflow-hidden lg:mt-12">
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
  );
}

export function PartnersSection({ content }: SectionProps<'partners'>): ReactNode {
  return (
    <Section>
      <PartnerCarousel content={content} />
    </Section>
  );
}
