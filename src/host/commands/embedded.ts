import { ensureAdmin } from '../backend/accounts';
import { type Backend, openBackend } from '../backend/backend';
import { printMail, startSender } from '../backend/sender';
import { withApi } from '../server/api';
import type { Handler } from '../server/listen';
import type { Login, Settings } from '../settings';

/** Fills the database before anything is served, and gives the lines that say how to sign in. */
export type Fill = (backend: Backend) => Promise<string[]>;

interface Running {
  /** The API, in front of the site. */
  handler: Handler;
  /** The admin that this start made, if any. */
  created?: Login;
  logins?: string[];
  stop(): Promise<void>;
}

/** Opens the embedded backend for a server at `url`. Its problems and e-mails go to the terminal. */
export function open({ dataDir, keys, site }: Settings, url: string): Promise<Backend> {
  return openBackend({
    dataDir,
    keys,
    siteUrl: site.VITE_SITE_URL || url,
    onProblem: (line) => console.warn(`Backend: ${line}`),
    onEmail: printMail,
  });
}

/** Gives the open backend its first admin and its sender. */
export async function start(
  backend: Backend,
  settings: Settings,
  url: string,
  site: Handler,
  fill?: Fill,
): Promise<Running> {
  const logins = await fill?.(backend);
  const created = await ensureAdmin(backend, settings.admin);
  const stopSender = await startSender(
    backend,
    settings.allowsLocalDestinations,
    settings.metaGraphUrl,
    settings.site.VITE_SITE_URL || url,
  );
  return {
    handler: withApi(backend, site),
    created,
    logins,
    stop() {
      stopSender();
      return backend.close();
    },
  };
}
