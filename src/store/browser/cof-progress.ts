import { useState } from 'react';
import { inTab } from './web-storage';

/** How far a candidate has come in this tab. Safari may reload the page after it has shown a PDF. */
export interface CofProgress {
  /** A code has been asked for. */
  isAsked?: boolean;
  /** What the right code earned. */
  pass?: string;
  /** The whole file arrived under that pass. */
  isDownloaded?: boolean;
}

const KEY = 'vitrine:cof';

export function forgetCofProgress(): void {
  inTab.write(KEY);
}

/** What was kept for any other sending counts for nothing. */
export function useCofProgress(sending: string): [CofProgress, (next: CofProgress) => void] {
  const [progress, setProgress] = useState<CofProgress>(() => {
    const kept = inTab.readJson<CofProgress & { sending?: string }>(KEY);
    return kept?.sending === sending ? kept : {};
  });
  function keep(next: CofProgress): void {
    inTab.write(KEY, JSON.stringify({ ...next, sending }));
    setProgress(next);
  }
  return [progress, keep];
}
