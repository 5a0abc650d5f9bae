import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { media } from '@/domain/content/media';
import { db } from '@/store/database';
import { getMeta } from '@/store/meta';
import { discardUpload, retryUpload } from '@/store/documents/uploads';
import { useDocument } from '@/store/documents/use-document';
import { useMessages } from '@/ui/language';
import { messages } from './messages';
import { LISTED, WaitingItem, WaitingList } from './waiting';

export function WaitingUploads(): ReactNode {
  const t = useMessages(messages);
  const { items } = useDocument(media);
  const waiting = useLiveQuery(async () => ({
    total: await db.uploads.count(),
    uploads: await db.uploads.orderBy('state').reverse().limit(LISTED).toArray(),
    failure: (await getMeta(db, 'status:uploads'))?.failure,
  }));
  return (
    <WaitingList title={t.uploads} total={waiting?.total ?? 0}>
      {waiting?.uploads.map((upload) => (
        <WaitingItem
          key={upload.url}
          title={items.find(({ url }) => url === upload.url)?.name ?? upload.path}
          detail={upload.bytes ? t.upload : t.removal}
          why={{ rejection: upload.reason, failure: waiting.failure }}
          onRetry={() => retryUpload(db, upload)}
          discard={{
            warning: upload.bytes ? t.discardUpload : t.discardRemoval,
            run: () => discardUpload(db, upload),
          }}
        />
      ))}
    </WaitingList>
  );
}
