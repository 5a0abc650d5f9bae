import { useEffect, useState } from 'react';
import type { SiteData } from '@/domain/site/content/site-data';
import { damagedEntries } from '../migrations/older-entries';
import { readRestorePoint } from './restore-point';
import { deviceEntries } from './web-storage';

export interface Saved {
  point?: SiteData;
  /** The names of the entries that cannot be read. */
  damaged: string[];
}

export function readSaved(): Saved {
  const point = readRestorePoint(deviceEntries());
  return {
    point: typeof point === 'string' ? undefined : point,
    damaged: damagedEntries(deviceEntries()),
  };
}

/** It follows other tabs by itself. After a write from this one, call the function that it gives. */
export function useRestorePoint(): [Saved, () => void] {
  const [saved, setSaved] = useState(readSaved);
  useEffect(() => {
    const refresh = (): void => setSaved(readSaved());
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  return [saved, () => setSaved(readSaved())];
}
