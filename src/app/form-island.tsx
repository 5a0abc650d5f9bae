import type { ReactNode } from 'react';
import { type DirectSend, DirectSendContext } from '@/features/capture/direct-send';
import { PageForm, type PageFormProps } from '@/features/capture/page-form';
import { useCapturedOn } from '@/store/browser/activity';

export const sendDirect: DirectSend = async (submission, webhooks) =>
  (await import('@/sync/send-direct')).sendDirect(submission, webhooks);

/** A public page's form, which needs nothing of the app around it. */
export function FormIsland({
  setup,
  path,
}: Pick<PageFormProps, 'setup'> & { path: string }): ReactNode {
  return (
    <DirectSendContext value={sendDirect}>
      <PageForm setup={setup} onCaptured={() => useCapturedOn.setState(path, true)} />
    </DirectSendContext>
  );
}
