import type { Backend } from '../backend/backend';
import { lockDataDir } from '../backend/data-lock';
import { type Handler, listen, type Listener } from '../server/listen';
import type { Settings } from '../settings';
import type { Fill } from './embedded';
import { onStop } from './stopping';
import { welcome } from './welcome';

/** Prepares the site while the database opens. There is no backend when the settings name a hosted one. */
type Site = (listener: Listener, backend: Promise<Backend> | undefined) => Promise<Handler>;

/** Runs `site` and the embedded backend on one port until the process is told to stop. */
export async function serve(settings: Settings, site: Site, fill?: Fill): Promise<void> {
  const listener = await listen(settings.host, settings.port);
  const hosted = settings.site.VITE_SUPABASE_URL;
  if (!hosted) await lockDataDir(settings.dataDir, listener.url);
  // Its libraries take over a second to load, which a refusal or a hosted project need not wait for.
  const embedded = hosted ? undefined : await import('./embedded');
  const opening = embedded?.open(settings, listener.url);
  const [handler, backend] = await Promise.all([site(listener, opening), opening]);
  const running =
    backend && (await embedded?.start(backend, settings, listener.url, handler, fill));
  listener.serve(running?.handler ?? handler);

  onStop(async () => {
    // The port is held to the end, because it is how another server knows that the folder is in use.
    listener.serve((_request, response) => response.writeHead(503).end());
    await running?.stop();
  });

  console.log(welcome(listener.url, settings, running?.created, running?.logins));
}
