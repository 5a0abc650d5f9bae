import type { ReactNode } from 'react';
import { seal } from '@/domain/site/content/site-frame';
import { useDocument } from '@/store/documents/use-document';
import { OPAQUE } from '@/ui/behaviour';
import { behaviour } from '../behaviours/behaviours';

/**
 * It loads only once it is set up, so that by default a first visit contacts no third party.
 * The issuer's script finds its own tag by id, so a page can hold only one of these.
 */
export function VerifiedSeal({ className }: { className: string }): ReactNode {
  const { dataId } = useDocument(seal);
  if (!dataId) return null;
  return (
    <div
      key={dataId}
      id="ra-verified-seal"
      data-seal={dataId}
      className={className}
      {...behaviour('seal')}
      {...OPAQUE}
    />
  );
}
