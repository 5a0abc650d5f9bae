import type { ReactNode } from 'react';
import { media } from '@/domain/site/content/media';
import { useDocument } from '@/store/documents/use-document';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useMessages } from '@/ui/language';
import { messages } from './messages';
import { PdfSummary } from './pdf-summary';
import type { FileKind } from './prepare-file';
import { Thumbnail } from './thumbnail';
import { UploadArea } from './upload-area';

interface ChoiceProps {
  isCurrent: boolean;
  onClick: () => void;
  children: ReactNode;
}

function Choice({ isCurrent, onClick, children }: ChoiceProps): ReactNode {
  return (
    <li>
      <button
        type="button"
        aria-current={isCurrent}
        onClick={onClick}
        className="block w-full overflow-hidden rounded-xl border text-left ring-brand-strong hover:border-brand-strong aria-current:ring-2"
      >
        {children}
      </button>
    </li>
  );
}

interface MediaPickerProps {
  kind: FileKind;
  current: string;
  onPick: (url: string) => void;
  onClose: () => void;
}

export function MediaPicker({ kind, current, onPick, onClose }: MediaPickerProps): ReactNode {
  const t = useMessages(messages);
  const { items, pdfs } = useDocument(media);
  function pick(url: string): void {
    onPick(url);
    onClose();
  }
  return (
    <Dialog
      shape={kind === 'picture' ? 'wide' : undefined}
      title={t.pick[kind]}
      onClose={onClose}
      footer={
        current && (
          <Button variant="secondary" onClick={() => pick('')}>
            {t.clear[kind]}
          </Button>
        )
      }
    >
      <UploadArea only={kind} onUploaded={pick} />
      {kind === 'picture' && (
        <ul aria-label={t.images} className="grid grid-cols-2 gap-3 sm:grid-cols-3 md:grid-cols-4">
          {items.map(({ id, url, name }) => (
            <Choice key={id} isCurrent={url === current} onClick={() => pick(url)}>
              <Thumbnail url={url} alt="" className="aspect-4/3" />
              <span className="block truncate px-3 py-2 text-sm font-medium text-heading">
                {name}
              </span>
            </Choice>
          ))}
        </ul>
      )}
      {kind === 'pdf' && pdfs.length > 0 && (
        <ul aria-label={t.pdf.title} className="grid grid-cols-1 gap-3">
          {pdfs.map((item) => (
            <Choice key={item.id} isCurrent={item.url === current} onClick={() => pick(item.url)}>
              <span className="block p-3">
                <PdfSummary item={item} />
              </span>
            </Choice>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
