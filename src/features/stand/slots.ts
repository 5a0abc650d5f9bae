import type { ReactNode } from 'react';
import type { FairEvent } from '@/domain/documents/events';
import type { FranchiseModel } from '@/domain/documents/models';

/** The parts of stand mode that belong to other features. The route provides them. */
export interface VisitorSlots {
  comparison: (onChoose: (model: FranchiseModel) => void) => ReactNode;
  leadForm: (investment: number | undefined, onCaptured: () => void) => ReactNode;
  schedulingForm: (event: FairEvent, onCaptured: () => void) => ReactNode;
}
