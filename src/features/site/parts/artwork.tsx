import { useHydrated } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';

const TURN_MS = 60;
let lastTurn = Promise.resolve();

interface ArtworkProps {
  src: string;
  alt: string;
  className: string;
  eager?: boolean;
}

/**
 * One of the site's own drawings. Unlike <img>, <use> lets it inherit the theme's colours, but has
 * no lazy loading: on a prerendered page the drawings below the fold join one at a time, because
 * styling them all at once would hold up the first paint.
 */
export function Artwork({ src, alt, className, eager }: ArtworkProps): ReactNode {
  const hydrated = useHydrated();
  const [due, setDue] = useState(eager || hydrated);
  useEffect(() => {
    if (due) return;
    lastTurn = lastTurn.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, TURN_MS));
      setDue(true);
    });
  }, [due]);

  const role = alt ? { role: 'img', 'aria-label': alt } : { 'aria-hidden': true };
  const drawing = (
    <svg className={className} {...role}>
      <use href={`${src}#art`} />
    </svg>
  );
  if (due) return drawing;
  return (
    <>
      <svg className={clsx(className, 'noscript:hidden')} {...role} />
      <noscript>{drawing}</noscript>
    </>
  );
}
