import type { ReactNode } from 'react';
import type { Page } from '@/domain/pages/pages';
import type { CaptureOptions } from './capture-flow';
import { LeadForm } from './lead-form';
import { SchedulingForm } from './scheduling-form';

export function PageForm({
  page,
  onCaptured,
}: Pick<CaptureOptions, 'onCaptured'> & { page: Page }): ReactNode {
  return page.event ? (
    <SchedulingForm event={page.event} onCaptured={onCaptured} />
  ) : (
    <LeadForm model={page.model?.id} campaign={page.campaign} onCaptured={onCaptured} />
  );
}
