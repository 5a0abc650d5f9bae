import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { logo } from '@/domain/documents/brand';
import { useDocument } from '@/store/use-document';
import { LOGO_PLACEHOLDER, Picture } from '../parts/picture';

export function LogoMark({ className }: { className: string }): ReactNode {
  const src = useDocument(logo).imageUrl || LOGO_PLACEHOLDER;
  return (
    <Picture
      eager
      src={src}
      placeholder={LOGO_PLACEHOLDER}
      className={`shrink-0 object-contain ${className}`}
    />
  );
}

export function Logo(): ReactNode {
  return (
    <Link
      to="/"
      className="flex min-h-11 min-w-0 items-center gap-2.5 font-heading text-xl font-bold tracking-tight text-heading"
    >
      <LogoMark className="h-8 max-w-32 [&:is(svg)]:w-8" />
      <span className="truncate">{useDocument(logo).text}</span>
    </Link>
  );
}
