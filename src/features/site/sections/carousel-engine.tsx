import useEmblaCarousel, { type UseEmblaCarouselType } from 'embla-carousel-react';
import { type RefObject, useEffect } from 'react';

export type Carousel = UseEmblaCarouselType[1];

interface CarouselEngineProps {
  viewport: RefObject<HTMLElement | null>;
  onReady: (carousel: Carousel) => void;
}

/** Drives slides that are already on the page, so that Embla can arrive after they do. */
export function CarouselEngine({ viewport, onReady }: CarouselEngineProps): null {
  const [attach, carousel] = useEmblaCarousel({ loop: true, align: 'start' });
  useEffect(() => attach(viewport.current), [attach, viewport]);
  useEffect(() => onReady(carousel), [carousel, onReady]);
  return null;
}
