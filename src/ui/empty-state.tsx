import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  description?: string;
  children?: ReactNode;
}

/** What a list shows instead of rows: nothing yet, still loading, or failed. */
export function EmptyState({
  icon: Icon,
  title,
  description,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className="grid justify-items-center gap-1 px-4 py-10 text-center">
      <span className="mb-3 grid size-14 place-items-center rounded-2xl bg-brand-soft text-brand-strong">
        <Icon aria-hidden className="size-6" />
      </span>
      <p className="font-semibold text-heading">{title}</p>
      {description && <p className="max-w-sm text-sm text-muted">{description}</p>}
      {children && <div className="mt-4 empty:hidden">{children}</div>}
    </div>
  );
}
