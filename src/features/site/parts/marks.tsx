import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { claims } from '@/domain/site/content/claims';
import { useDocument } from '@/store/documents/use-document';

export function SampleMark({ of }: { of: { sample: boolean } }): ReactNode {
  if (!of.sample) return null;
  return (
    <span className="inline-block w-fit shrink-0 rounded-full border border-dashed border-current px-2 text-xs/5 font-medium text-muted">
      Exemplo
    </span>
  );
}

/** Goes with every revenue or payback figure. */
export function EstimateNote({ className }: { className?: string }): ReactNode {
  const { disclaimer } = useDocument(claims);
  return <p className={clsx('text-xs/relaxed text-muted', className)}>{disclaimer}</p>;
}
