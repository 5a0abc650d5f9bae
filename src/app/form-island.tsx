import type { ReactNode } from 'react';
import type { PageFormSetup } from '@/domain/capture/form-setup';
import { DirectSendContext } from '@/features/capture/direct-send';
import type { EarlySubmit } from '@/features/capture/early/early-form';
import { EarlyTexts } from '@/features/capture/early/early-texts';
import { PageForm } from '@/features/capture/page-form';
import { useCapturedOn } from '@/store/browser/activity';
import type { DirectSend } from '@/store/outbox/submit-lead';

export const sendDirect: DirectSend = async (submission, webhooks) =>
  (await import('@/sync/send-direct')).sendDirect(submission, webhooks);

interface FormIslandProps {
  setup: PageFormSetup;
  path: string;
  early?: EarlySubmit;
}

/** A public page's form, which needs nothing of the app around it. */
export function FormIsland({ path, ...form }: FormIslandProps): ReactNode {
  return (
    <DirectSendContext value={sendDirect}>
      <EarlyTexts setup={form.setup} />
      <PageForm {...form} onCaptured={() => useCapturedOn.setState(path, true)} />
    </DirectSendContext>
  );
}
