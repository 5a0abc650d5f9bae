import { useEffect, useState } from 'react';
import type { Reading } from '@/domain/import/sheets';

/** Reads a file or pasted rows off the page's thread. Undefined until it has. */
export function useSheets(source: Blob | string): Reading | undefined {
  const [done, setDone] = useState<{ source: Blob | string; reading: Reading }>();
  useEffect(() => {
    if (!source) return undefined;
    const worker = new Worker(new URL('./sheets-worker.ts', import.meta.url), { type: 'module' });
    const finish = (reading: Reading): void => {
      worker.terminate();
      setDone({ source, reading });
    };
    worker.onmessage = ({ data }) => finish(JSON.parse(data));
    worker.onerror = () => finish({ kind: 'unreadable' });
    worker.postMessage(source);
    return () => worker.terminate();
  }, [source]);
  return done?.source === source ? done.reading : undefined;
}
