import { type ReactNode, useState } from 'react';
import { useAltText } from '@/store/use-alt-text';
import { usePictureSrc } from '@/store/use-picture';

export const LOGO_PLACEHOLDER = '/art/logo.svg';
const ARTWORK = /^\/art\/[\w-]+\.svg$/;

interface PictureProps {
  src: string;
  /** Must give the picture its size or ratio, so that nothing moves when it arrives. */
  className: string;
  /** For a picture that is on screen when the page opens. */
  eager?: boolean;
  /** Artwork to show when `src` fails to load. */
  placeholder?: string;
}

export function Picture({
  src,
  className,
  eager,
  placeholder = '/art/network.svg',
}: PictureProps): ReactNode {
  const alt = useAltText(src);
  const shown = usePictureSrc(src);
  const [failed, setFailed] = useState<string>();
  if (!src) return null;

  const artwork = failed === shown ? placeholder : ARTWORK.exec(src)?.[0];
  if (artwork) {
    // Unlike <img>, <use> lets the drawing inherit the theme's colours.
    return (
      <svg
        className={className}
        {...(alt ? { role: 'img', 'aria-label': alt } : { 'aria-hidden': true })}
      >
        <use href={`${artwork}#art`} />
      </svg>
    );
  }
  return (
    <img
      src={shown}
      alt={alt}
      loading={eager ? 'eager' : 'lazy'}
      className={className}
      onError={() => setFailed(shown)}
      // A prerendered picture can fail before React is there to hear of it.
      ref={(image) => {
        if (image?.complete && image.currentSrc) image.decode().catch(() => setFailed(shown));
      }}
    />
  );
}
