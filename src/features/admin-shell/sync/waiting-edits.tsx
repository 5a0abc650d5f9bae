import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { formatDateTime } from '@/domain/time';
import { db } from '@/store/database';
import { discardEdits, retryEdit } from '@/store/edits/edits';
import { getMeta } from '@/store/meta';
import { useLanguage, useMessages } from '@/ui/language';
import { editTitle, withLeadNames } from './describe-edit';
import { messages } from './messages';
import { LISTED, WaitingItem, WaitingList } from './waiting';

export function WaitingEdits(): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const waiting = useLiveQuery(async () => {
    // An `anyOf` collection remembers how far it has read, so each query needs its own.
    const all = (): ReturnType<typeof db.edits.toCollection> =>
      db.edits.where('state').anyOf('pending', 'rejected');
    return {
      total: await all().count(),
      edits: await withLeadNames(db, await all().reverse().limit(LISTED).toArray()),
      pictures: await db.uploads.toCollection().primaryKeys(),
      failure: (await getMeta(db, 'status:edits'))?.failure,
    };
  });
  return (
    <WaitingList title={t.edits} total={waiting?.total ?? 0}>
      {waiting?.edits.map((edit) => (
        <WaitingItem
          key={edit.id}
          title={editTitle(edit, language)}
          detail={formatDateTime(edit.madeAt, language)}
          why={{
            rejection: edit.reason,
            cause: waiting.pictures.some((url) => JSON.stringify(edit.value).includes(url))
              ? t.waitsForPicture
              : undefined,
            failure: waiting.failure,
          }}
          onRetry={() => retryEdit(db, edit.id)}
          discard={{
            warning: edit.field === 'restored' ? t.discardLead : t.discardEdit,
            run: () => discardEdits(db, edit),
          }}
        />
      ))}
    </WaitingList>
  );
}
