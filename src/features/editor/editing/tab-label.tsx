import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '@/ui/language';
import { messages } from './messages';

interface TabLabelProps {
  invalid: boolean;
  unsaved: boolean;
  children: string;
}

/** A tab's name, marked when one of its fields is wrong or unsaved. */
export function TabLabel({ invalid, unsaved, children }: TabLabelProps): ReactNode {
  const t = useMessages(messages);
  return (
    <span className="flex items-center justify-center gap-1.5">
      <span className="max-w-48 truncate">{children}</span>
      {invalid ? (
        <CircleAlert
          role="img"
          aria-label={t.invalidTab}
          className="size-4 shrink-0 text-danger-strong"
        />
      ) : (
        unsaved && (
          <span
            role="img"
            aria-label={t.unsavedTab}
            className="size-2 shrink-0 rounded-full bg-warning-strong"
          />
        )
      )}
    </span>
  );
}
