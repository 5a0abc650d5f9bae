import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { restoreOrphans } from '@/store/leads/pulled';
import { db } from '@/store/database';
import { getMeta } from '@/store/meta';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { useMessages } from '@/ui/language';
import { messages } from './messages';
import { WaitingList } from './waiting';

export function Orphans(): ReactNode {
  const t = useMessages(messages);
  // Until the new database has been read to its end, it may yet turn out to have them.
  const count = useLiveQuery(async () =>
    (await getMeta(db, 'cursor'))?.complete ? db.orphans.count() : 0,
  );
  if (!count) return null;

  async function discard(title: string): Promise<void> {
    const question = { title, description: t.discardOrphans, confirmLabel: t.discard };
    if (await confirm({ ...question, destructive: true })) await db.orphans.clear();
  }

  return (
    <WaitingList title={t.orphans} total={1}>
      <li className="p-4 text-sm">
        <p className="font-medium text-heading">{t.orphanCount(count)}</p>
        <p className="mt-0.5 text-muted">{t.orphanHint}</p>
        <div className="mt-3 flex flex-wrap gap-2">
          <Button onClick={() => restoreOrphans(db)}>{t.restore}</Button>
          <Button variant="secondary" onClick={() => discard(t.orphanCount(count))}>
            {t.discard}
          </Button>
        </div>
      </li>
    </WaitingList>
  );
}
