import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EditorParts } from '@/app/editor-parts';
import type { FairEvent } from '@/domain/site/content/events';
import { readEditorLink } from '@/domain/site/editor-link';
import { FairScreen } from '@/features/editor/fair/fair-screen';
import { FairAgenda } from '@/features/inbox/fair-agenda';
import { FairResults } from '@/features/results/fair-results';
import { FairTablets } from '@/features/stand/admin/fair-tablets';
import { useMe } from '@/store/account/signed-in';
import { usePersonSummaries } from '@/store/leads/use-people';

export const Route = createFileRoute('/admin/stand')({
  validateSearch: readEditorLink,
  component: Fairs,
});

/** Marketing gets only the totals, since the agenda and the tablets name people. */
function Overview({ fair }: { fair: FairEvent | undefined }): ReactNode {
  const isAdmin = useMe().role === 'admin';
  const people = usePersonSummaries();
  return (
    <div className="grid grid-cols-1 gap-6">
      {fair && <FairResults fair={fair} people={people} />}
      {isAdmin && (
        <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[2fr_3fr]">
          <FairTablets fair={fair} />
          {fair && <FairAgenda fair={fair} people={people} />}
        </div>
      )}
    </div>
  );
}

function Fairs(): ReactNode {
  const navigate = Route.useNavigate();
  return (
    <EditorParts>
      <FairScreen
        link={Route.useSearch()}
        onLink={(search) => void navigate({ search, replace: true, resetScroll: false })}
        overview={(fair) => <Overview fair={fair} />}
      />
    </EditorParts>
  );
}
