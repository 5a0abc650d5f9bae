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
import { type FileKind, prepareFile } from './prepare-file';

function nameOf(file: File): string {
  return cutText(tidyText(file.name.replace(/\.\w+$/, '')), 60) || 'Arquivo';
}

const ACCEPTED = { picture: 'image/*', pdf: 'application/pdf', any: 'image/*,application/pdf' };

interface UploadAreaProps {
  only?: FileKind;
  /** With this it takes one file, and hands over its address. */
  onUploaded?: (url: string) => void;
}

/** Adds files to the library. */
export function UploadArea({ only, onUploaded }: UploadAreaProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { items, pdfs } = useDocument(media);
  const kind = only ?? 'any';
  const [busy, setBusy] = useState(false);
  const [hovered, setHovered] = useState(false);
  const [refusals, setRefusals] = useState<string[]>([]);
  useHoldUpdates(busy);

  async function take(files: File[]): Promise<void> {
    setBusy(true);
    setRefusals([]);
    const held = { items: items.length, pdfs: pdfs.length };
    for (const file of onUploaded ? files.slice(0, 1) : files) {
      const prepared = await prepareFile(file, only);
      const list = prepared instanceof Blob && prepared.type === ACCEPTED.pdf ? 'pdfs' : 'items';
      if (typeof prepared === 'string' || held[list] >= MAX_ITEMS) {
        const why = t.refused[typeof prepared === 'string' ? prepared : 'full'];
        setRefusals((others) => [...others, `“${file.name}” ${why}`]);
        continue;
      }
      held[list] += 1;
      await storeChange(language, { saved: t.added }, async () => {
        const url = await uploadToLibrary(prepared, nameOf(file));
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
          {busy ? t.preparing : t.upload[kind]}
        </span>
        <p className="text-sm text-muted">{t.drop[kind]}</p>
        <input
          type="file"
          accept={ACCEPTED[kind]}
          multiple={!onUploaded}
          aria-label={t.upload[kind]}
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
