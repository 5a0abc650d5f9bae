import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Messages } from '@/domain/language';
import type { Place } from '@/domain/site/pages/parts';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';
import { useEditor } from '../editing/use-editor';

const messages = {
  fix: { pt: 'Corrigir', en: 'Needs fixing' },
} satisfies Messages;

interface ListItemProps {
  /** Whether a field is one of those inside. */
  holds: (place: Place | undefined) => boolean;
  startsOpen?: boolean;
  onOpen?: () => void;
  title: string;
  /** The labels of the item's switches that are on. */
  marks?: string[];
  actions?: ReactNode;
  children: ReactNode;
}

/** A row that opens to show its fields: on a tap, or when the editor is sent to one of them. */
export function ListItem({
  holds,
  startsOpen = false,
  onOpen,
  title,
  marks = [],
  actions,
  children,
}: ListItemProps): ReactNode {
  const t = useMessages(messages);
  const { goal, problems, refused } = useEditor();
  const [open, setOpen] = useState(startsOpen);
  if (!open && holds(goal)) setOpen(true);
  const flagged = (refused || !open) && problems.some(holds);
  return (
    <li>
      <div className="flex flex-wrap items-center justify-end pr-1">
        <button
          type="button"
          aria-expanded={open}
          onClick={() => {
            setOpen(!open);
            if (!open) onOpen?.();
          }}
          className="flex min-h-13 min-w-0 flex-1 basis-44 items-center gap-2.5 rounded-xl px-3 py-2 text-left text-sm font-semibold text-heading hover:text-brand-strong"
        >
          <ChevronRight
            aria-hidden
            className={clsx('size-4 shrink-0 text-muted transition-transform', open && 'rotate-90')}
          />
          <span className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1">
            <span className="min-w-0">{title}</span>
            {marks.map((mark) => (
              <Badge key={mark}>{mark}</Badge>
            ))}
            {flagged && <Badge tone="danger">{t.fix}</Badge>}
          </span>
        </button>
        {actions && <div className={clsx('flex', !open && 'max-sm:hidden')}>{actions}</div>}
      </div>
      {open && <div className="border-t border-dashed p-3 sm:p-5">{children}</div>}
    </li>
  );
}
