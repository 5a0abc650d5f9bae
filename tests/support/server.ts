import { API_PATH } from '../../src/host/backend/backend';
import { ensureBuild } from '../../src/host/build/compile';
import { followPublished } from '../../src/host/build/published';
import { withApi } from '../../src/host/server/api';
import { listen } from '../../src/host/server/listen';
import { serveSite } from '../../src/host/server/site';
import { readSettings } from '../../src/host/settings';
import { sharedBackend, startBackend } from './backend';
import { SITE_ENV } from './webhooks';

async function serverOf(listener, backend, build) {
  let intercept, deployed;

  async function deploy(folder) {
    if (folder === deployed) return;
    deployed = folder;
    const site = await serveSite({
      build: folder,
      settings: readSettings(SITE_ENV).site,
      published: followPublished(backend),
    });
    const handler = withApi(backend, site);
    listener.serve((request, response) =>
      intercept ? intercept(request, response, handler) : handler(request, response),
    );
  }
  await deploy(build);

  return {
    url: listener.url,
    build,
    backend,
    /** Serves another build's folder from now on. */
    deploy,
    /** Puts `(request, response, next)` in front of the server, to inject faults. No argument removes it. */
    intercept: (middleware) => void (intercept = middleware),
    /** Drops every call to the backend, until `intercept`. Unlike going offline, it needs no offline copy. */
    cutBackend() {
      intercept = (request, response, next) =>
        API_PATH.test(request.url) ? request.socket.destroy() : next(request, response);
    },
    async reset() {
      intercept = undefined;
      listener.server.closeAllConnections();
      await backend.reset();
      await deploy(build);
    },
    async close() {
      await listener.close();
      await backend.close();
    },
  };
}

/** The production build and the embedded backend behind the real server, on a free port. */
export async function startServer(build, start = startBackend) {
  const listener = await listen('127.0.0.1', 0);
  return serverOf(listener, await start(listener.url), build ?? (await ensureBuild()));
}

let shared;

/** For Vitest: that server in front of the worker's shared backend, emptied. */
export async function sharedServer() {
  const backend = await sharedBackend();
  shared ??= await serverOf(await listen('127.0.0.1', 0), backend, await ensureBuild());
  shared.intercept();
  await shared.deploy(shared.build);
  return shared;
}
