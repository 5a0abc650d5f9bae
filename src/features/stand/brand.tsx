import type { ReactNode } from 'react';
import { logo } from '@/domain/content/brand';
import { useDocument } from '@/store/documents/use-document';
import { useParts } from './parts';

/** The logo, as no link: nothing in stand mode leads out of it. It scales with the text around it. */
export function Brand(): ReactNode {
  const { LogoMark } = useParts();
  return (
    <p className="flex min-w-0 items-center gap-[0.5em] font-heading text-[1.25em] font-bold tracking-tight">
      <LogoMark className="h-[1.7em] max-w-[8em] [&:is(svg)]:w-[1.7em]" />
      <span className="truncate">{useDocument(logo).text}</span>
    </p>
  );
}
