import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useLabels } from '@/store/leads/use-labels';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';
import type { QueuePart } from '../use-shown';

export function UrgencyHeading({ urgency, people }: QueuePart): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  return (
    <h2
      className={clsx(
        'flex h-full items-center gap-2 border-t bg-surface px-4 text-sm font-semibold',
        urgency === 'overdue' ? 'text-danger-strong' : 'text-heading',
      )}
    >
      {t.urgencies[urgency]}{' '}
      <span className="font-medium text-muted">{labels.count(people.length)}</span>
    </h2>
  );
}
