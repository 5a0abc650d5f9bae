import { Images } from 'lucide-react';
import type { ReactNode } from 'react';
import { isSamePicture } from '@/domain/formats/links';
import { media } from '@/domain/site/content/media';
import { draftPictures, pictureUses } from '@/domain/site/content/picture-uses';
import { useDrafts } from '@/store/documents/drafts';
import { useDocument, useStoredDocuments } from '@/store/documents/use-document';
import { useWaitingUploads } from '@/store/documents/use-uploads';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { HistoryButton } from '../history/history-button';
import { AddByUrl } from './add-by-url';
import { MediaCard } from './media-card';
import { messages } from './messages';
import { PdfRow } from './pdf-row';
import type { Standing } from './removal';
import { UploadArea } from './upload-area';

export function MediaScreen(): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { items, pdfs } = useDocument(media);
  const uses = pictureUses(useStoredDocuments(), language);
  const drafted = useDrafts().flatMap(({ changes }) => draftPictures(changes));
  const uploads = new Map(useWaitingUploads().map(({ url, state }) => [url, state]));
  const standingOf = (file: string): Standing => ({
    uses: uses.filter(({ url }) => isSamePicture(url, file)).map(({ place }) => place),
    isInDraft: drafted.some((url) => isSamePicture(url, file)),
    upload: uploads.get(file),
  });
  return (
    <div className="@container">
      <PageHeader title={t.title} description={t.about} />
      <div className="grid grid-cols-1 gap-6 @3xl:grid-cols-2">
        <Card title={t.uploadTitle} description={t.uploadAbout}>
          <UploadArea />
        </Card>
        <Card title={t.byUrl}>
          <AddByUrl />
        </Card>
        {pdfs.length > 0 && (
          <Card title={t.pdf.title} description={t.pdf.about} className="col-span-full">
            <ul className="grid grid-cols-1 gap-3">
              {pdfs.map((item) => (
                <PdfRow key={item.id} item={item} {...standingOf(item.url)} />
              ))}
            </ul>
          </Card>
        )}
        <Card
          title={t.images}
          actions={<HistoryButton definition={media} />}
          className="col-span-full"
        >
          {items.length === 0 ? (
            <EmptyState icon={Images} title={t.empty} description={t.emptyAbout} />
          ) : (
            <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(14.5rem,100%),1fr))] gap-4">
              {items.map((item) => (
                <MediaCard key={item.id} item={item} {...standingOf(item.url)} />
              ))}
            </ul>
          )}
        </Card>
      </div>
    </div>
  );
}
