import { ExternalLink, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PdfItem } from '@/domain/site/content/media';
import { removeFromLibrary } from '@/store/documents/library';
import { Badge } from '@/ui/badge';
import { buttonClass, IconButton } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { useLanguage, useMessages } from '@/ui/language';
import { storeChange } from '../editing/store-change';
import { CopyUrlButton } from './copy-url-button';
import { messages } from './messages';
import { PdfSummary } from './pdf-summary';
import { describeRemoval, type Standing } from './removal';

export function PdfRow({ item, ...standing }: Standing & { item: PdfItem }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { uses, isInDraft, upload } = standing;

  async function remove(): Promise<void> {
    const sure = await confirm({
      title: t.removeTitle(item.name),
      description: describeRemoval(standing, t.pdf),
      confirmLabel: t.remove,
      destructive: true,
    });
    if (sure) await storeChange(language, { saved: t.pdf.removed }, () => removeFromLibrary(item));
  }

  return (
    <li className="flex flex-wrap items-center gap-3 rounded-2xl border py-3 pr-1.5 pl-3.5">
      <PdfSummary item={item}>
        {(uses.length > 0 || isInDraft) && <Badge tone="info">{t.inUse}</Badge>}
        {upload === 'pending' && <Badge tone="warning">{t.waiting}</Badge>}
        {upload === 'rejected' && <Badge tone="danger">{t.pdf.rejected}</Badge>}
      </PdfSummary>
      <div className="ml-auto flex">
        {/* Its address opens nothing until the file has been sent. */}
        {!upload && (
          <>
            <span className="flex w-36">
              <CopyUrlButton url={item.url} />
            </span>
            <a
              href={item.url}
              target="_blank"
              rel="noreferrer"
              aria-label={`${t.pdf.open}: ${item.name}`}
              className={buttonClass({ variant: 'ghost' })}
            >
              <ExternalLink aria-hidden className="size-4.5" />
              <span className="max-sm:hidden">{t.pdf.open}</span>
            </a>
          </>
        )}
        <IconButton label={`${t.remove}: ${item.name}`} icon={Trash2} onClick={remove} />
      </div>
    </li>
  );
}
