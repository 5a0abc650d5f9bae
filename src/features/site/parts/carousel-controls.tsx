import useEmblaCarousel from 'embla-carousel-react';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { IconButton } from '@/ui/button';

const ADVANCE_MS = 3000;
const SHARE_IN_VIEW = 0.1;

/** Drives the `[data-slides]` of its section, which stay HTML. Embla starts when they are first seen. */
export function CarouselControls(): ReactNode {
  const controls = useRef<HTMLFieldSetElement>(null);
  const [visible, setVisible] = useState(false);
  const [paused, setPaused] = useState(false);
  const [attach, carousel] = useEmblaCarousel({ loop: true, align: 'start' });

  useEffect(() => {
    const frame = controls.current?.closest('[data-carousel]');
    const observer = new IntersectionObserver(
      (entries) => {
        const seen = (entries.at(-1)?.intersectionRatio ?? 0) >= SHARE_IN_VIEW;
        setVisible(seen);
        if (seen) attach(frame?.querySelector<HTMLElement>('[data-slides]') ?? null);
      },
      { threshold: SHARE_IN_VIEW },
    );
    if (frame) observer.observe(frame);
    return () => observer.disconnect();
  }, [attach]);

  useEffect(() => {
    if (!visible || paused || matchMedia('(prefers-reduced-motion: reduce)').matches)
      return undefined;
    const timer = setInterval(() => carousel?.scrollNext(), ADVANCE_MS);
    return () => clearInterval(timer);
  }, [carousel, visible, paused]);

  return (
    <fieldset
      ref={controls}
      disabled={!carousel}
      className="flex gap-2"
      aria-label="Carrossel de parceiros"
    >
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
  );
}
