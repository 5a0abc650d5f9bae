import type { ReactNode } from 'react';
import { media } from '@/domain/site/content/media';
import { useDocument } from '@/store/documents/use-document';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useMessages } from '@/ui/language';
import { messages } from './messages';
import { Thumbnail } from './thumbnail';
import { UploadArea } from './upload-area';

interface MediaPickerProps {
  current: string;
  onPick: (url: string) => void;
  onClose: () => void;
}

export function MediaPicker({ current, onPick, onClose }: MediaPickerProps): ReactNode {
  const t = useMessages(messages);
  const { items } = useDocument(media);
  function pick(url: string): void {
    onPick(url);
    onClose();
  }
  return (
    <Dialog
      shape="wide"
      title={t.pick}
      onClose={onClose}
      footer={
        current && (
          <Button variant="secondary" onClick={() => pick('')}>
            {t.clear}
          </Button>
        )
      }
    >
      <UploadArea onUploaded={pick} />
      <ul aria-label={t.images} className="grid grid-cols-2 gap-3 sm:grid-cols-3 md:grid-cols-4">
        {items.map(({ id, url, name }) => (
          <li key={id}>
            <button
              type="button"
              aria-current={url === current}
              onClick={() => pick(url)}
              className="block w-full overflow-hidden rounded-xl border text-left ring-brand-strong hover:border-brand-strong aria-current:ring-2"
            >
              <Thumbnail url={url} alt="" className="aspect-4/3" />
              <span className="block truncate px-3 py-2 text-sm font-medium text-heading">
                {name}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
