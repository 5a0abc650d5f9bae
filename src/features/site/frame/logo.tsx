import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { logo } from '@/domain/site/content/brand';
import { useDocument } from '@/store/documents/use-document';
import { LOGO_PLACEHOLDER, Picture } from '../parts/picture';

/** Letters that fit on one line beside the header's buttons. */
const FITS_A_PHONE = 10;

export function LogoMark({ className }: { className: string }): ReactNode {
  const { imageUrl, onDark } = useDocument(logo);
  // A company with a whole logo may have no mark of its own, and must not get the sample's.
  const src =
    onDark && imageUrl === logo.defaults.imageUrl ? onDark : imageUrl || onDark || LOGO_PLACEHOLDER;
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
  const { text, onDark } = useDocument(logo);
  return (
    <Link
      to="/"
      className="flex min-h-11 min-w-0 items-center gap-2.5 font-heading text-xl font-bold tracking-tight text-heading"
    >
      {onDark ? (
        <Picture
          eager
          src={onDark}
          placeholder={LOGO_PLACEHOLDER}
          className="h-10 max-w-48 min-w-0 object-contain object-left [&:is(svg)]:w-10"
        />
      ) : (
        <LogoMark className="h-8 max-w-32 @max-xs/bar:hidden [&:is(svg)]:w-8" />
      )}
      <span
        className={clsx(
          onDark ? 'sr-only' : 'line-clamp-2 leading-6 @max-xs/bar:text-xs/4',
          text.length > FITS_A_PHONE && 'max-sm:text-base/4.5',
        )}
      >
        {text}
      </span>
    </Link>
  );
}
