import { type ReactNode, useState } from 'react';
import { useAltText } from '@/store/documents/use-alt-text';
import { usePictureSrc } from '@/store/documents/use-picture';
import { Artwork } from './artwork';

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
  if (artwork) return <Artwork src={artwork} alt={alt} className={className} eager={eager} />;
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
