import { createRootRouteWithContext, Outlet, redirect } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import type { RouterContext } from '@/app/router-context';
import type * as Alert from '@/app/store-alert';
import { isTeamPath } from '@/domain/links';
import { type DirectSend, DirectSendContext } from '@/features/capture/direct-send';
import { useMeasurement } from '@/store/browser/measurement';
import { DocumentsProvider } from '@/store/documents/use-document';
import { useStoreHung } from '@/store/health';
import { Toaster } from '@/ui/toast';
import { useOptionalModule } from '@/ui/use-optional-module';

export const Route = createRootRouteWithContext<RouterContext>()({
  beforeLoad({ location: { pathname, href }, preload }) {
    if (useMeasurement.getState().started && isTeamPath(pathname) && !preload)
      throw redirect({ href, reloadDocument: true, replace: true });
  },
  component: Root,
});

const sendDirect: DirectSend = async (submission, webhooks) =>
  (await import('@/sync/send-direct')).sendDirect(submission, webhooks);

const loadAlert = (): Promise<typeof Alert> => import('@/app/store-alert');

function HungStore(): ReactNode {
  const alert = useOptionalModule(loadAlert);
  return useStoreHung() && alert && <alert.StoreAlert />;
}

function Root(): ReactNode {
  const { published, initial } = Route.useRouteContext();
  useEffect(() => {
    // Lets a script that drives the site wait until the app has taken over the page.
    document.documentElement.dataset.ready = '';
  }, []);
  return (
    <DocumentsProvider published={published} initial={initial}>
      <DirectSendContext value={sendDirect}>
        <Outlet />
      </DirectSendContext>
      <HungStore />
      <Toaster />
    </DocumentsProvider>
  );
}
