import { useHydrated } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { pause } from '@/domain/pause';

/** It is drawn only once the scripts have loaded. */
const START_UP_MS = 1000;
const TURN_MS = 60;
let lastTurn: Promise<unknown> | undefined;

function nextTurn(): Promise<unknown> {
  lastTurn = lastTurn?.then(() => pause(TURN_MS)) ?? pause(START_UP_MS);
  return lastTurn;
}

interface ArtworkProps {
  src: string;
  alt: string;
  className: string;
  eager?: boolean;
}

/**
 * One of the site's own drawings. Unlike <img>, <use> lets it inherit the theme's colours, but has
 * no lazy loading, and each drawing is hundreds of elements to style. On a prerendered page it joins
 * when it nears the screen, or else in its turn after start-up, so that the page prints whole.
 */
export function Artwork({ src, alt, className, eager }: ArtworkProps): ReactNode {
  const hydrated = useHydrated();
  const [due, setDue] = useState(eager || hydrated);
  const space = useRef<SVGSVGElement>(null);
  useEffect(() => {
    if (!space.current) return undefined;
    void nextTurn().then(() => setDue(true));
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setDue(true),
      { rootMargin: '50%' },
    );
    observer.observe(space.current);
    return () => observer.disconnect();
  }, []);

  const role = alt ? { role: 'img', 'aria-label': alt } : { 'aria-hidden': true };
  const drawing = (
    <svg className={className} {...role}>
      <use href={`${src}#art`} />
    </svg>
  );
  if (due) return drawing;
  return (
    <>
      <svg ref={space} className={clsx(className, 'noscript:hidden')} {...role} />
      <noscript>{drawing}</noscript>
    </>
  );
}
