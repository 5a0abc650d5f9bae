import { json } from 'node:stream/consumers';
import { listen } from '../../src/host/server/listen';

/** Each test browser resolves this name to its own receiver. */
export const WEBHOOK_HOST = 'webhooks.localhost';
const webhookUrl = (path) => `http://${WEBHOOK_HOST}/${path}`;

/** The settings of every test's site. */
export const SITE_ENV = {
  VITE_LEAD_WEBHOOK_URL: webhookUrl('lead'),
  VITE_SCHEDULING_WEBHOOK_URL: webhookUrl('scheduling'),
};

const CORS = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': '*',
  'access-control-max-age': '0',
};

/** A real receiver on loopback. The site's fixed webhooks are the paths `lead` and `scheduling`. */
export async function startWebhooks() {
  const listener = await listen('127.0.0.1', 0);
  const behaviours = new Map();
  let posts = [];

  listener.serve(async (request, response) => {
    const path = new URL(request.url, listener.url).pathname.slice(1);
    const behaviour = behaviours.get(path) ?? 'accept';
    const headers = behaviour === 'refuse-cors' ? {} : CORS;
    if (request.method !== 'POST') return response.writeHead(204, headers).end();
    posts.push({ path, behaviour, headers: request.headers, body: await json(request) });
    response.writeHead(behaviour === 'fail' ? 500 : 200, headers).end();
  });

  return {
    address: new URL(listener.url).host,
    /** The address, for a browser, of any path on this receiver. */
    url: webhookUrl,
    /** `accept`, `fail` (500) or `refuse-cors`. */
    behave: (path, behaviour) => void behaviours.set(path, behaviour),
    /** Every POST to `path`, however it was answered: `{ headers, body }`. */
    attempts: (path) => posts.filter((post) => post.path === path),
    /** The bodies that `path` accepted. */
    received: (path) =>
      posts
        .filter((post) => post.path === path && post.behaviour === 'accept')
        .map(({ body }) => body),
    reset() {
      behaviours.clear();
      posts = [];
      listener.server.closeAllConnections();
    },
    close: listener.close,
  };
}
