import { type ReactNode, useEffect, useRef } from 'react';
import { seal } from '@/domain/content/site-frame';
import { useDocument } from '@/store/documents/use-document';
import { useOnline } from '@/ui/use-online';

const SCRIPT = 'https://s3.amazonaws.com/raichu-beta/ra-verified/bundle.js';
const TARGET = 'ra-verified-seal';

/** The issuer's script finds its own tag by id, so a page can hold only one of these. */
export function VerifiedSeal({ className }: { className: string }): ReactNode {
  const { dataId } = useDocument(seal);
  const online = useOnline();
  const slot = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const target = slot.current;
    if (!target || !online || !navigator.onLine) return undefined;
    const script = Object.assign(document.createElement('script'), {
      id: 'ra-embed-verified-seal',
      src: SCRIPT,
    });
    Object.assign(script.dataset, { id: dataId, target: TARGET, model: '2' });
    target.append(script);
    return () => target.replaceChildren();
  }, [dataId, online]);
  return dataId ? <div id={TARGET} ref={slot} className={className} /> : null;
}
