import { createRootRouteWithContext, Outlet, redirect } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { sendDirect } from '@/app/form-island';
import { Notices } from '@/app/notices';
import type { RouterContext } from '@/app/router-context';
import { isTeamPath } from '@/domain/team/team-path';
import { DirectSendContext } from '@/features/capture/direct-send';
import { useMeasurement } from '@/store/browser/measurement';
import { DocumentsProvider } from '@/store/documents/use-document';
import { Island } from '@/ui/island';

export const Route = createRootRouteWithContext<RouterContext>()({
  beforeLoad({ location: { pathname, href }, preload }) {
    if (useMeasurement.getState().started && isTeamPath(pathname) && !preload)
      throw redirect({ href, reloadDocument: true, replace: true });
  },
  component: Root,
});

function Root(): ReactNode {
  const { published, initial, prerendered } = Route.useRouteContext();
  useEffect(() => {
    // Lets a script that drives the site wait until the app has taken over the page.
    document.documentElement.dataset.ready = '';
  }, []);
  return (
    <DocumentsProvider published={published} initial={initial} prerendered={prerendered}>
      <DirectSendContext value={sendDirect}>
        <Outlet />
      </DirectSendContext>
      <Island name="notices" component={Notices} props={{}} />
    </DocumentsProvider>
  );
}
