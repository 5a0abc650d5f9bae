import { createRootRouteWithContext, Outlet } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import type { RouterContext } from '@/app/router-context';
import { type DirectSend, DirectSendContext } from '@/features/capture/direct-send';
import { DocumentsProvider } from '@/store/use-document';
import { Toaster } from '@/ui/toast';

export const Route = createRootRouteWithContext<RouterContext>()({ component: Root });

const sendDirect: DirectSend = async (submission, webhooks) =>
  (await import('@/sync/send-direct')).sendDirect(submission, webhooks);

function Root(): ReactNode {
  const { published, initial } = Route.useRouteContext();
  useEffect(() => {
    // Tells the inline guard against early submits that the forms can look after themselves.
    document.documentElement.dataset.ready = '';
  }, []);
  return (
    <DocumentsProvider published={published} initial={initial}>
      <DirectSendContext value={sendDirect}>
        <Outlet />
      </DirectSendContext>
      <Toaster />
    </DocumentsProvider>
  );
}
