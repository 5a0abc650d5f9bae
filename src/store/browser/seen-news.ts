import { create } from 'zustand';
import { onDevice } from './web-storage';

const KEY = 'vitrine:seen';
const MOST_KEPT = 40;

/** Names one state of one lead. */
export const newsKey = (id: string, state: string): string => `${id}:${state}`;

function readStored(): string[] {
  return onDevice.read(KEY)?.split(' ') ?? [];
}

/** What the visitor has been told of their leads. Losing it only repeats some news. */
export const useSeenNews = create(() => ({ keys: readStored() }));

/** Unless it is `lasting`, it is news again at the next visit. So is any lead that is still unsent. */
export function markSeen(id: string, state: string, lasting = true): void {
  const key = newsKey(id, state);
  useSeenNews.setState(({ keys }) => ({ keys: [...keys, key] }));
  if (!lasting || state === 'saved') return;
  onDevice.write(KEY, [...new Set([...readStored(), key])].slice(-MOST_KEPT).join(' '));
}
