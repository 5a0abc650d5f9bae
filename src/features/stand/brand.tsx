import type { ReactNode } from 'react';
import { logo } from '@/domain/site/content/brand';
import { useDocument } from '@/store/documents/use-document';
import { useParts } from './parts';

/** The logo without its link, since nothing may lead out of stand mode. It scales with the text around it. */
export function Brand(): ReactNode {
  const { LogoMark, Picture } = useParts();
  const { text, onDark } = useDocument(logo);
  return (
    <p className="flex min-w-0 items-center gap-[0.5em] font-heading text-[1.25em] font-bold tracking-tight">
      {onDark ? (
        <Picture src={onDark} className="h-[2.1em] max-w-[10em] object-contain" />
      ) : (
        <LogoMark className="h-[1.7em] max-w-[8em] [&:is(svg)]:w-[1.7em]" />
      )}
      <span className={onDark ? 'sr-only' : 'truncate'}>{text}</span>
    </p>
  );
}
