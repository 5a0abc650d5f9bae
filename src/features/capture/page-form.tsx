import type { ReactNode } from 'react';
import type { BookingFormSetup, LeadFormSetup } from '@/domain/capture/form-setup';
import { LeadForm } from './lead-form';
import { SchedulingForm } from './scheduling-form';

export interface PageFormProps {
  setup: LeadFormSetup | BookingFormSetup;
  onCaptured?: () => void;
}

export function PageForm({ setup, onCaptured }: PageFormProps): ReactNode {
  return 'event' in setup ? (
    <SchedulingForm setup={setup} onCaptured={onCaptured} />
  ) : (
    <LeadForm setup={setup} onCaptured={onCaptured} />
  );
}
