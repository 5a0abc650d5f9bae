import { type ComponentProps, type ComponentType, createContext, type ReactNode, use } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import type { Listed } from '@/domain/pipeline/agenda';
import type { ChangeSearch, InboxSearch } from '@/domain/pipeline/inbox-search';
import type { Meeting } from '@/domain/pipeline/meetings';
import type { Stage, Worked } from '@/domain/pipeline/work';
import type { FairEvent } from '@/domain/site/content/events';

export interface LoggedCall {
  id: string;
  name: string;
  talked: boolean;
  undo: () => Promise<void>;
}

/** The inbox lists people, and borrows whatever opens, adds or changes one. Its route provides them. */
export interface InboxParts {
  DetailPane: ComponentType<{
    search: InboxSearch;
    all: readonly PersonSummary[];
    shown: readonly PersonSummary[];
    notice: ReactNode;
    onSearch: ChangeSearch;
    onOpen: (id: string | undefined) => void;
    onLogged: (call: LoggedCall, next: string | undefined) => void;
  }>;
  LoggedCallNotice: ComponentType<{ call: LoggedCall; onUndone: () => void }>;
  NewLeadDialog: ComponentType<{
    all: readonly PersonSummary[];
    fair: FairEvent | undefined;
    onFair: (id: string | undefined) => void;
    onOpen: (id: string) => void;
    onClose: () => void;
  }>;
  useMoveToStage: () => (people: readonly PersonSummary[], stage: Stage) => Promise<boolean>;
  BulkBar: ComponentType<{ people: Listed[]; onUnselect: () => void }>;
  MeetingSelect: ComponentType<
    ComponentProps<'select'> & { person: PersonSummary; meeting: Meeting }
  >;
  PlaceOffer: ComponentType<{ person: PersonSummary; booking: Worked; name: string }>;
  MatchOwners: ComponentType<{ all: readonly PersonSummary[] }>;
}

export const PartsContext = createContext<InboxParts | undefined>(undefined);

export function useParts(): InboxParts {
  const parts = use(PartsContext);
  if (!parts) throw new Error('The inbox needs a PartsContext');
  return parts;
}
