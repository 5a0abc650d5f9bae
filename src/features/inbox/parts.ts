import { type ComponentProps, type ComponentType, createContext, type ReactNode, use } from 'react';
import type { LeadSummary } from '@/domain/people/summary';
import type { ChangeSearch, InboxSearch } from '@/domain/pipeline/inbox-search';
import type { Worked } from '@/domain/pipeline/work';
import type { FairEvent } from '@/domain/site/content/events';

export interface LoggedCall {
  id: string;
  name: string;
  undo: () => Promise<void>;
}

interface DialogProps {
  all: readonly LeadSummary[];
  onOpen: (id: string) => void;
  onClose: () => void;
}

/** The inbox lists leads, and borrows whatever opens, adds or changes one. Its route provides them. */
export interface InboxParts {
  DetailPane: ComponentType<{
    search: InboxSearch;
    all: readonly LeadSummary[];
    shown: readonly LeadSummary[];
    notice: ReactNode;
    onSearch: ChangeSearch;
    onOpen: (id: string | undefined) => void;
    onLogged: (call: LoggedCall, next: string | undefined) => void;
  }>;
  LoggedCallNotice: ComponentType<{ call: LoggedCall; onUndone: () => void }>;
  NewLeadDialog: ComponentType<DialogProps>;
  ConsultantDialog: ComponentType<DialogProps & { fair: FairEvent; onFair: (id: string) => void }>;
  BulkBar: ComponentType<{ leads: LeadSummary[]; inAgenda: boolean; onUnselect: () => void }>;
  BookingSelect: ComponentType<ComponentProps<'select'> & { lead: Worked }>;
  PlaceOffer: ComponentType<{ lead: Worked; name: string }>;
  MatchOwners: ComponentType<{ all: readonly LeadSummary[] }>;
}

export const PartsContext = createContext<InboxParts | undefined>(undefined);

export function useParts(): InboxParts {
  const parts = use(PartsContext);
  if (!parts) throw new Error('The inbox needs a PartsContext');
  return parts;
}
