import { clsx } from 'clsx';
import { Image, ImageOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isSafeLink } from '@/domain/formats/links';
import { usePictureSrc } from '@/store/documents/use-picture';
import { useMessages } from '@/ui/language';
import { messages } from './messages';

interface ThumbnailProps {
  url: string;
  alt: string;
  className: string;
}

/** A picture's preview, or a placeholder that says why there is none. `url` may be half typed. */
export function Thumbnail({ url, alt, className }: ThumbnailProps): ReactNode {
  const t = useMessages(messages);
  const src = usePictureSrc(url);
  const [failed, setFailed] = useState<string>();
  const Icon = url ? ImageOff : Image;
  return (
    <span
      className={clsx('relative grid place-content-center overflow-hidden bg-surface', className)}
    >
      {isSafeLink(url) && failed !== src ? (
        <img
          src={src}
          alt={alt}
          loading="lazy"
          className="absolute inset-0 size-full object-contain p-1.5"
          onError={() => setFailed(src)}
        />
      ) : (
        <span className="grid justify-items-center gap-1 text-xs font-normal text-muted">
          <Icon aria-hidden className="size-5" />
          {url ? t.broken : t.noImage}
        </span>
      )}
    </span>
  );
}
