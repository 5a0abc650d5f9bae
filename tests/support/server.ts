import { ensureBuild } from '../../src/host/build/compile';
import { followPublished } from '../../src/host/build/published';
import { withApi } from '../../src/host/server/api';
import { listen } from '../../src/host/server/listen';
import { serveSite } from '../../src/host/server/site';
import { readSettings } from '../../src/host/settings';
import { startBackend } from './backend';
import { webhookUrl } from './webhooks';

export const BUILD_ENV = {
  VITE_LEAD_WEBHOOK_URL: webhookUrl('lead'),
  VITE_SCHEDULING_WEBHOOK_URL: webhookUrl('scheduling'),
};

export const testBuild = (env = {}) => ensureBuild(readSettings({ ...BUILD_ENV, ...env }).build);

/** The production build and the embedded backend behind the real server, on a free port. */
export async function startServer(build) {
  const listener = await listen('127.0.0.1', 0);
  const backend = await startBackend(listener.url);
  const firstBuild = build ?? (await testBuild());
  let intercept, deployed;

  async function deploy(folder) {
    if (folder === deployed) return;
    deployed = folder;
    const site = await serveSite({
      build: folder,
      origin: '',
      published: followPublished(backend),
    });
    const handler = withApi(backend, site);
    listener.serve((request, response) =>
      intercept ? intercept(request, response, handler) : handler(request, response),
    );
  }
  await deploy(firstBuild);

  return {
    url: listener.url,
    build: firstBuild,
    backend,
    /** Serves another build's folder from now on. */
    deploy,
    /** Puts `(request, response, next)` in front of the server, to inject faults. No argument removes it. */
    intercept: (middleware) => void (intercept = middleware),
    async reset() {
      intercept = undefined;
      listener.server.closeAllConnections();
      await backend.reset();
      await deploy(firstBuild);
    },
    async close() {
      await listener.close();
      await backend.close();
    },
  };
}
