import { Link } from '@tanstack/react-router';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { IconTile } from '@/ui/icon';
import type { PageLink } from './navigation';

/** A disclosure of links rather than a `menu`, so Tab works and no menu library joins the first load. */
export function PageMenu({
  title,
  links,
  className,
}: {
  title: string;
  links: PageLink[];
  className: string;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (!button.current?.parentElement?.contains(target as Node)) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpen(false);
      button.current?.focus();
    };
    const { signal } = listening;
    addEventListener('pointerdown', closeIfOutside, { signal });
    addEventListener('focusin', closeIfOutside, { signal });
    addEventListener('keydown', closeOnEscape, { signal });
    return () => listening.abort();
  }, [open]);
  if (links.length === 0) return null;

  return (
    <li className="relative">
      <button
        ref={button}
        type="button"
        aria-expanded={open}
        className={`group ${className}`}
        onClick={() => setOpen(!open)}
      >
        {title}
        <ChevronDown aria-hidden className="size-4 transition group-aria-expanded:rotate-180" />
      </button>
      {open && (
        <ul className="absolute top-full right-0 mt-2 max-h-[70dvh] w-68 animate-appear overflow-y-auto rounded-2xl border bg-ink p-2 shadow-float">
          {links.map(({ to, label, icon }) => (
            <li key={to}>
              <Link
                to={to}
                className="flex items-center gap-3 rounded-xl p-2 font-medium text-heading hover:bg-white/10"
                onClick={() => setOpen(false)}
              >
                <IconTile icon={icon} />
                {label}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
