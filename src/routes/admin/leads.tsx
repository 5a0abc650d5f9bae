import { createFileRoute, useRouter } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { INBOX_PARTS } from '@/app/inbox-parts';
import { readInboxSearch } from '@/domain/pipeline/inbox-search';
import { InboxFailure, InboxPage } from '@/features/inbox/inbox-page';
import { PartsContext } from '@/features/inbox/parts';

export const Route = createFileRoute('/admin/leads')({
  validateSearch: readInboxSearch,
  component: Leads,
  errorComponent: InboxFailure,
});

function Leads(): ReactNode {
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  const router = useRouter();
  return (
    <PartsContext value={INBOX_PARTS}>
      <InboxPage
        search={search}
        onSearch={(change) => {
          // Typing reaches the address after a pause, by when the admin may be on the way elsewhere.
          if (router.history.location.pathname.toLowerCase().replace(/\/$/, '') !== Route.to)
            return;
          void navigate({
            search: (current) => ({ ...current, ...change }),
            // Back closes a lead or a fair's form, or returns to the last view, and skips each key and filter.
            replace: !(
              'view' in change ||
              (change.lead && !search.lead) ||
              (change.fair && !search.fair)
            ),
            resetScroll: false,
          });
        }}
      />
    </PartsContext>
  );
}
