import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { logo } from '@/domain/content/brand';
import { useDocument } from '@/store/documents/use-document';
import { LOGO_PLACEHOLDER, Picture } from '../parts/picture';

/** Letters that fit on one line beside the header's buttons. */
const FITS_A_PHONE = 10;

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
  const { text } = useDocument(logo);
  return (
    <Link
      to="/"
      className="flex min-h-11 min-w-0 items-center gap-2.5 font-heading text-xl font-bold tracking-tight text-heading"
    >
      <LogoMark className="h-8 max-w-32 [&:is(svg)]:w-8" />
      <span
        className={clsx(
          'line-clamp-2 leading-6',
          text.length > FITS_A_PHONE && 'max-sm:text-base/4.5',
        )}
      >
        {text}
      </span>
    </Link>
  );
}
