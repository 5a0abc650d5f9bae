import { useHydrated } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { behaviour } from '../behaviours/behaviours';

interface ArtworkProps {
  src: string;
  alt: string;
  className: string;
  /** `spare` stays hidden until the picture before it fails. */
  when: 'eager' | 'lazy' | 'spare';
}

/**
 * One of the site's own drawings. Unlike <img>, <use> lets it inherit the theme's colours, but has
 * no lazy loading, and each drawing is hundreds of elements to style. So a prerendered page leaves
 * the lazy ones empty at first.
 */
export function Artwork({ src, alt, className, when }: ArtworkProps): ReactNode {
  const [prerendered] = useState(!useHydrated());
  const href = `${src}#art`;
  const role = alt ? { role: 'img', 'aria-label': alt } : { 'aria-hidden': true };
  const drawing = (
    <svg className={className} {...role}>
      <use href={href} />
    </svg>
  );
  const empty = (props: object): ReactNode => (
    <svg
      key={href}
      data-art={href}
      className={clsx(className, 'noscript:hidden')}
      {...role}
      {...props}
    >
      <use />
    </svg>
  );
  if (when === 'spare') return empty({ hidden: true });
  if (when === 'eager' || !prerendered) return drawing;
  return (
    <>
      {empty(behaviour('lazyArtwork'))}
      <noscript>{drawing}</noscript>
    </>
  );
}
