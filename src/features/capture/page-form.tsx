import type { ReactNode } from 'react';
import type { PageFormSetup } from '@/domain/capture/form-setup';
import type { CaptureOptions } from './capture-flow';
import { LeadForm } from './lead-form';
import { SchedulingForm } from './scheduling-form';

export function PageForm({
  setup,
  ...options
}: Omit<CaptureOptions, 'stand'> & { setup: PageFormSetup }): ReactNode {
  return 'event' in setup ? (
    <SchedulingForm setup={setup} {...options} />
  ) : (
    <LeadForm setup={setup} {...options} />
  );
}
