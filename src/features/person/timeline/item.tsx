import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface ItemProps {
  icon: LucideIcon;
  text: string;
  /** Who, when and any mark. The empty parts are left out. */
  byline: (string | false | undefined)[];
  struck?: boolean;
  /** Beside the text. */
  action?: ReactNode;
  children?: ReactNode;
}

export function Item({ icon: Icon, text, byline, struck, action, children }: ItemProps): ReactNode {
  return (
    <li className="relative flex items-start gap-2.5 pb-2.5 before:absolute before:inset-y-0 before:left-3 before:border-l last:pb-0 last:before:hidden">
      <span className="relative grid size-6 shrink-0 place-items-center rounded-full border bg-surface text-muted">
        <Icon aria-hidden className="size-3.5" />
      </span>
      <div className="min-w-0 flex-1 text-sm">
        <p
          className={clsx(
            'wrap-anywhere whitespace-pre-wrap',
            struck ? 'text-muted line-through' : 'text-heading',
          )}
        >
          {text}
        </p>
        <p className="text-xs text-muted">{byline.filter(Boolean).join(' · ')}</p>
        {children}
      </div>
      {action}
    </li>
  );
}
