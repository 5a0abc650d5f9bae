import type { ReactNode } from 'react';
import { media } from '@/domain/site/content/media';
import { discardUpload, retryUpload } from '@/store/documents/uploads';
import { useDocument } from '@/store/documents/use-document';
import { useWaitingUploads } from '@/store/documents/use-uploads';
import { useLaneStatus } from '@/store/sync-status';
import { useMessages } from '@/ui/language';
import { messages } from './messages';
import { LISTED, WaitingItem, WaitingList } from './waiting';

export function WaitingUploads(): ReactNode {
  const t = useMessages(messages);
  const { items, pdfs } = useDocument(media);
  const uploads = useWaitingUploads();
  const failure = useLaneStatus('uploads')?.failure;
  return (
    <WaitingList title={t.uploads} total={uploads.length}>
      {uploads.slice(0, LISTED).map(({ url, reason }) => (
        <WaitingItem
          key={url}
          title={[...items, ...pdfs].find((item) => item.url === url)?.name ?? t.upload}
          why={{ rejection: reason, failure }}
          onRetry={() => retryUpload(url)}
          discard={{ warning: t.discardUpload, run: () => discardUpload(url) }}
        />
      ))}
    </WaitingList>
  );
}
