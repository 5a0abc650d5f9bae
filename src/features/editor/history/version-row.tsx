import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Difference } from '@/domain/site/fields/differences';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { DifferenceList } from './difference-list';
import { messages } from './messages';

interface VersionRowProps {
  when: string;
  who: string;
  note: ReactNode;
  /** It differs in a field that this person cannot restore. */
  isPartial: boolean;
  /** What restoring it would change. */
  changes: Difference[];
  /** Why it cannot be restored. */
  problem?: string;
  onRestore: () => void;
}

export function VersionRow({
  when,
  who,
  note,
  isPartial,
  changes,
  problem,
  onRestore,
}: VersionRowProps): ReactNode {
  const t = useMessages(messages);
  return (
    <li className="rounded-xl border p-4 text-sm">
      <div className="flex items-center justify-between gap-3">
        <p className="min-w-0">
          <span className="block font-semibold text-heading">{when}</span>
          <span className="text-muted">{who}</span>
          {note && <span className="block text-muted">{note}</span>}
        </p>
        {changes.length === 0 ? (
          !isPartial && <Badge tone="success">{t.current}</Badge>
        ) : (
          <Button
            variant="secondary"
            icon={RotateCcw}
            aria-label={`${t.restore}: ${when}`}
            className="shrink-0"
            disabled={Boolean(problem)}
            onClick={onRestore}
          >
            {t.restore}
          </Button>
        )}
      </div>
      {problem && <p className="mt-2 text-danger-strong">{problem}</p>}
      {changes.length > 0 && (
        <details>
          <summary className="-mb-2 py-3 font-medium text-brand-strong">
            {t.changes(changes.length)}
          </summary>
          <DifferenceList differences={changes} after={t.inVersion} before={t.now} />
        </details>
      )}
    </li>
  );
}
