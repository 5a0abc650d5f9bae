import type { ReactNode } from 'react';
import { logo } from '@/domain/documents/brand';
import { useDocument } from '@/store/use-document';
import { usePictureSrc } from '@/store/use-picture';

/** A decorative picture. One that is on another site and fails offline leaves no broken icon. */
export function Art({ url, className }: { url: string; className: string }): ReactNode {
  const src = usePictureSrc(url);
  if (!src) return null;
  return (
    <img
      key={src}
      src={src}
      alt=""
      draggable={false}
      className={className}
      onError={({ currentTarget }) => (currentTarget.hidden = true)}
    />
  );
}

/** The logo, as no link: nothing in stand mode leads out of it. */
export function Brand(): ReactNode {
  const { text, imageUrl } = useDocument(logo);
  return (
    <p className="flex min-w-0 items-center gap-[0.5em] font-heading text-[1.25em] font-bold tracking-tight">
      <Art url={imageUrl} className="h-[1.8em] max-w-[8em] object-contain" />
      <span className="truncate">{text}</span>
    </p>
  );
}
