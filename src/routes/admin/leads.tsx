import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { InboxFailure, InboxPage } from '@/features/leads/inbox-page';
import { readInboxSearch } from '@/features/leads/inbox-search';

export const Route = createFileRoute('/admin/leads')({
  validateSearch: readInboxSearch,
  component: Leads,
  errorComponent: InboxFailure,
});

function Leads(): ReactNode {
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <InboxPage
      search={search}
      onSearch={(change) =>
        void navigate({
          search: (current) => ({ ...current, ...change }),
          // Back closes a lead or returns to the last view, and skips each key and filter.
          replace: !('view' in change || (change.lead && !search.lead)),
          resetScroll: false,
        })
      }
    />
  );
}
