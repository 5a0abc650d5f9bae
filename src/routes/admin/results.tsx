import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { readResultsSearch } from '@/domain/results/results-search';
import { ResultsPage } from '@/features/results/results-page';

export const Route = createFileRoute('/admin/results')({
  validateSearch: readResultsSearch,
  component: Results,
});

function Results(): ReactNode {
  const navigate = Route.useNavigate();
  return (
    <ResultsPage
      search={Route.useSearch()}
      onSearch={(change) =>
        navigate({
          search: (current) => ({ ...current, ...change }),
          replace: true,
          resetScroll: false,
        })
      }
    />
  );
}
