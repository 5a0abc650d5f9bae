import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { reasonOf } from '@/online/account-errors';
import { NotLoaded } from '@/online/not-loaded';
import { useDownloaded } from '@/store/sync-status';
import { Button } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { messages } from './messages';
import { type Counted, useHoldsPeople } from './use-counted';

/** Stands in for figures that are still being counted, or that the server did not give. */
export function NotCounted({ error, reload }: Counted<unknown>): ReactNode {
  const t = useMessages(messages);
  return error ? (
    <NotLoaded title={t.notLoaded} error={error} reload={reload} />
  ) : (
    <EmptyState icon={Hourglass} title={t.loading} />
  );
}

/** The same in one line, for a card on another page. */
export function NotCountedBriefly({ error, reload }: Counted<unknown>): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const { retry } = useMessages(commonMessages);
  return (
    <div className="flex min-h-14 flex-wrap items-center justify-between gap-3 text-sm text-muted">
      <p>{error ? reasonOf(error, language) : t.loading}</p>
      {Boolean(error) && (
        <Button variant="secondary" onClick={reload}>
          {retry}
        </Button>
      )}
    </div>
  );
}

export function StillDownloading({ className }: { className?: string }): ReactNode {
  const t = useMessages(messages);
  const [holdsPeople, downloaded] = [useHoldsPeople(), useDownloaded()];
  if (!holdsPeople || downloaded !== 'part') return null;
  return (
    <Notice tone="warning" className={className}>
      {t.incomplete}
    </Notice>
  );
}
