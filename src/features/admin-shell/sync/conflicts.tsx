import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import type { Preference } from '@/domain/sync/merge';
import { db } from '@/store/database';
import { resolveConflict } from '@/store/edits/edits';
import { Button } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { clashesOf, editTitle, type NamedEdit, withLeadNames } from './describe-edit';
import { messages } from './messages';
import { LISTED, WaitingList } from './waiting';

function Conflict({ edit }: { edit: NamedEdit }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const clashes = clashesOf(edit, language);
  const side = (prefer: Preference, action: string): ReactNode => (
    <div
      role="group"
      aria-label={t[prefer]}
      className="flex min-w-0 flex-col gap-2 rounded-xl bg-surface p-3"
    >
      <p className="text-xs font-semibold text-muted">{t[prefer]}</p>
      {clashes.map((clash, at) => (
        <div key={at}>
          {clash.label && <p className="text-xs text-muted">{clash.label}</p>}
          <p className="whitespace-pre-line text-heading">{clash[prefer] || t.blank}</p>
        </div>
      ))}
      <Button
        variant="secondary"
        className="mt-auto"
        onClick={() => resolveConflict(db, edit.id, prefer)}
      >
        {action}
      </Button>
    </div>
  );
  return (
    <li className="p-3 text-sm">
      <p className="px-1 pb-3 font-medium text-heading">{editTitle(edit, language)}</p>
      <div className="grid grid-cols-2 gap-2">
        {side('mine', t.keepMine)}
        {side('theirs', t.keepTheirs)}
      </div>
    </li>
  );
}

export function Conflicts(): ReactNode {
  const t = useMessages(messages);
  const conflicts = useLiveQuery(async () => {
    const all = db.edits.where({ state: 'conflict' });
    const total = await all.count();
    return { total, edits: await withLeadNames(db, await all.limit(LISTED).toArray()) };
  });
  return (
    <WaitingList title={t.conflicts} total={conflicts?.total ?? 0}>
      {conflicts?.edits.map((edit) => (
        <Conflict key={edit.id} edit={edit} />
      ))}
    </WaitingList>
  );
}
