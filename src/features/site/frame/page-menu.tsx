import { Link } from '@tanstack/react-router';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconTile } from '@/ui/icon';
import { behaviour } from '../behaviours/behaviours';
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
  if (links.length === 0) return null;

  return (
    <li>
      <details {...behaviour('dropdown')} className="group relative">
        <summary className={`list-none [&::-webkit-details-marker]:hidden ${className}`}>
          {title}
          <ChevronDown aria-hidden className="size-4 transition group-open:rotate-180" />
        </summary>
        <ul className="absolute top-full right-0 mt-2 max-h-[70dvh] w-68 animate-appear overflow-y-auto rounded-2xl border bg-ink p-2 shadow-float">
          {links.map(({ to, label, icon }) => (
            <li key={to}>
              <Link
                to={to}
                className="flex items-center gap-3 rounded-xl p-2 font-medium text-heading hover:bg-white/10"
              >
                <IconTile icon={icon} />
                {label}
              </Link>
            </li>
          ))}
        </ul>
      </details>
    </li>
  );
}
