import { clsx } from 'clsx';
import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cutText, tidyText } from '@/domain/formats/text';
import { media } from '@/domain/site/content/media';
import { MAX_ITEMS } from '@/domain/site/fields/field-rules';
import { useHoldUpdates } from '@/store/browser/activity';
import { uploadToLibrary } from '@/store/documents/library';
import { useDocument } from '@/store/documents/use-document';
import { buttonClass } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { storeChange } from '../editing/store-change';
import { messages } from './messages';
import { resizePicture } from './resize-picture';

function nameOf(file: File): string {
  return cutText(tidyText(file.name.replace(/\.\w+$/, '')), 60) || 'Imagem';
}

/** Adds files to the library. With `onUploaded` it takes one, and hands over its address. */
export function UploadArea({ onUploaded }: { onUploaded?: (url: string) => void }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { items } = useDocument(media);
  const [busy, setBusy] = useState(false);
  const [hovered, setHovered] = useState(false);
  const [refusals, setRefusals] = useState<string[]>([]);
  useHoldUpdates(busy);

  async function take(files: File[]): Promise<void> {
    setBusy(true);
    setRefusals([]);
    let room = MAX_ITEMS - items.length;
    for (const file of onUploaded ? files.slice(0, 1) : files) {
      const picture = room > 0 ? await resizePicture(file) : 'full';
      if (typeof picture === 'string') {
        setRefusals((others) => [...others, `“${file.name}” ${t.refused[picture]}`]);
        continue;
      }
      room -= 1;
      await storeChange(language, { saved: t.added }, async () => {
        const url = await uploadToLibrary(picture, nameOf(file));
        onUploaded?.(url);
      });
    }
    setBusy(false);
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <div
        className={clsx(
          'relative grid justify-items-center gap-2 rounded-xl border border-dashed border-outline p-6 text-center outline-offset-2 outline-brand-strong hover:bg-brand-soft has-focus-visible:outline-2',
          hovered ? 'bg-brand-soft' : 'bg-surface',
        )}
      >
        <span aria-hidden className={buttonClass()}>
          <Upload className="size-4.5" />
          {busy ? t.preparing : onUploaded ? t.uploadOne : t.upload}
        </span>
        <p className="text-sm text-muted">{t.drop}</p>
        <input
          type="file"
          accept="image/*"
          multiple={!onUploaded}
          aria-label={onUploaded ? t.uploadOne : t.upload}
          disabled={busy}
          className="absolute inset-0 size-full cursor-pointer text-[0px] opacity-0"
          onDragEnter={() => setHovered(true)}
          onDragLeave={() => setHovered(false)}
          onDrop={() => setHovered(false)}
          onChange={({ target }) => {
            void take([...(target.files ?? [])]);
            // Choosing the same file again must count as a change.
            target.value = '';
          }}
        />
      </div>
      {refusals.length > 0 && (
        <Notice tone="danger" className="whitespace-pre-line">
          {refusals.join('\n')}
        </Notice>
      )}
    </div>
  );
}
