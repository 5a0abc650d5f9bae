import { createContext, useMemo } from 'react';
import { events, type FairEvent } from '@/domain/site/content/events';
import { readDocument } from '@/domain/site/fields/document';
import { useDocument } from './use-document';
import { useVersions } from './use-history';

/** The fairs that leads may belong to. The inbox provides them once, for all its rows. */
export const FairsContext = createContext<readonly FairEvent[]>([]);

/** Today's fairs, then the removed ones as the history last had them. */
export function useKnownFairs(): readonly FairEvent[] {
  const { items } = useDocument(events);
  const versions = useVersions(events.key);
  return useMemo(() => {
    const former = (versions ?? []).flatMap(({ value }) => readDocument(events, value).items);
    const all = [...items, ...former, ...events.defaults.items];
    return all.filter((fair, at) => all.findIndex(({ id }) => id === fair.id) === at);
  }, [items, versions]);
}
