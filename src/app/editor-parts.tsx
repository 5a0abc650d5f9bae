import type { ReactNode } from 'react';
import { pageFormSetup } from '@/domain/capture/form-setup';
import type { Page } from '@/domain/site/pages/pages';
import { PageForm } from '@/features/capture/page-form';
import { WebhookSender } from '@/features/editor/fields/webhook-test';
import { type Subject, SubjectView } from '@/features/editor/preview/subject';
import { SitePage } from '@/features/site/site-page';
import { AttractScreen } from '@/features/stand/kiosk/attract-screen';
import { PartsContext } from '@/features/stand/parts';
import { testWebhook } from '@/remote/webhook';
import { useStoredDocuments } from '@/store/documents/use-document';
import { STAND_PARTS } from './stand-parts';

function PreviewForm({ page }: { page: Page }): ReactNode {
  return <PageForm setup={pageFormSetup(useStoredDocuments(), page)} />;
}

function draw({ page, poster }: Subject): ReactNode {
  if (!poster) return <SitePage page={page} form={page && <PreviewForm page={page} />} />;
  return (
    <PartsContext value={STAND_PARTS}>
      <AttractScreen tag={page?.event?.slug ?? ''} event={page?.event} />
    </PartsContext>
  );
}

/** What the editing screens borrow from the rest of the app. */
export function EditorParts({ children }: { children: ReactNode }): ReactNode {
  return (
    <WebhookSender value={testWebhook}>
      <SubjectView value={draw}>{children}</SubjectView>
    </WebhookSender>
  );
}
