import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatFileSize } from '@/domain/formats/file-size';
import type { PdfItem } from '@/domain/site/content/media';
import { useLanguage } from '@/ui/language';

/** A PDF's icon, name and size. `children` stand beside the size. */
export function PdfSummary({ item, children }: { item: PdfItem; children?: ReactNode }): ReactNode {
  const language = useLanguage();
  return (
    <span className="flex min-w-0 grow basis-56 items-center gap-3">
      <span className="grid size-11 shrink-0 place-content-center rounded-xl bg-brand-soft text-brand-strong">
        <FileText aria-hidden className="size-5" />
      </span>
      <span className="min-w-0">
        <span className="line-clamp-2 font-semibold wrap-anywhere text-heading">{item.name}</span>
        <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm text-muted">
          PDF · {formatFileSize(item.size, language)}
          {children}
        </span>
      </span>
    </span>
  );
}
