import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface FoldProps {
  title: ReactNode;
  /** It opens when this becomes true, and only its reader closes it. */
  needed?: boolean;
  className?: string;
  children: ReactNode;
}

/** Keeps something rare one tap away. What it holds stays mounted, so a closed fold loses no typing. */
export function Fold({ title, needed = false, className, children }: FoldProps): ReactNode {
  const [open, setOpen] = useState(needed);
  const [wasNeeded, setWasNeeded] = useState(needed);
  if (needed !== wasNeeded) {
    setWasNeeded(needed);
    if (needed) setOpen(true);
  }
  return (
    <details
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      className={className}
    >
      <summary className="flex min-h-11 cursor-pointer items-center gap-2 rounded-xl text-sm font-semibold text-heading hover:text-brand-strong">
        <ChevronRight
          aria-hidden
          className={`size-4 shrink-0 text-muted ${open ? 'rotate-90' : ''}`}
        />
        {title}
      </summary>
      {children}
    </details>
  );
}
