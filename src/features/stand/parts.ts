import { type ComponentType, createContext, type ReactNode, use } from 'react';
import type { NewLead } from '@/domain/capture/lead';
import type { FairEvent } from '@/domain/site/content/events';
import type { FranchiseModel } from '@/domain/site/content/models';

interface FormOptions {
  onCaptured: (lead: NewLead) => void;
}

/** What stand mode borrows from the rest of the app. Its route provides them. */
export interface StandParts {
  LogoMark: ComponentType<{ className: string }>;
  Picture: ComponentType<{ src: string; className: string }>;
  ModelComparison: ComponentType<{ action: (model: FranchiseModel) => ReactNode }>;
  LeadForm: ComponentType<FormOptions & { model?: string; booking?: NewLead; focused: boolean }>;
  BookingForm: ComponentType<FormOptions & { event: FairEvent; contact?: NewLead }>;
  /** Fetches what the app lacks offline, and gives how many files are still missing. */
  completeOfflineCopy: () => Promise<number>;
  /** Resolves false if the admin would rather keep their unsent edits. */
  signOutAfterAsking: () => Promise<boolean>;
}

export const PartsContext = createContext<StandParts | undefined>(undefined);

export function useParts(): StandParts {
  const parts = use(PartsContext);
  if (!parts) throw new Error('Stand mode needs a PartsContext');
  return parts;
}
