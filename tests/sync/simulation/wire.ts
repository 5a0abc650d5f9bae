const reply = (status, text) => ({ status, ok: status < 300, text: async () => text });

/** What captive portals and broken proxies answer without the server having seen the request. */
const FALSE_REPLIES = [
  reply(200, '<html><form><input type="password"></form></html>'),
  reply(500, ''),
  reply(429, '{"message":"Slow down"}'),
  reply(403, 'Forbidden'),
];
const FALSE_RECEIPTS = [
  reply(200, ''),
  reply(200, '[]'),
  reply(200, '[{"id":"other","status":"received"}]'),
];

/** The network. Nothing moves on it until the simulation says how. */
export class Wire {
  /** Sent and not yet delivered. One that its sender gave up on can still arrive. */
  requests = [];
  /** Answered by the server and not yet delivered. */
  replies = [];
  /** The bodies that each webhook took. */
  webhooks = new Map();
  /** How many actions the server has been sent. */
  pushed = 0;

  /** `onWrite` gets the token and the actions of each request that can change a person or a document. */
  constructor(backend, random, onWrite) {
    Object.assign(this, { backend, random, onWrite });
  }

  fetcherFor(device) {
    return (url, init) =>
      new Promise((resolve, reject) => {
        const fail = () => reject(new TypeError('Failed to fetch'));
        this.requests.push({ device, url, init, resolve, fail });
      });
  }

  take(queue, at = this.random.below(queue.length)) {
    return queue.splice(at, 1)[0];
  }

  async deliver(request) {
    this.replies.push({ ...request, answer: await this.#serve(request) });
  }

  forge({ url, resolve }) {
    const forSupabase = url.startsWith(this.backend.url);
    resolve(this.random.pick([...FALSE_REPLIES, ...(forSupabase ? FALSE_RECEIPTS : [])]));
  }

  async #serve({ device, url, init: { method, headers, body } }) {
    if (!url.startsWith(this.backend.url)) {
      this.webhooks.set(url, [...(this.webhooks.get(url) ?? []), JSON.parse(body)]);
      return reply(200, 'ok');
    }
    const sent = { ...headers };
    if (sent.Authorization) sent.Authorization = device.authorization(sent.Authorization);
    const response = await this.backend.fetch(url, { method, headers: sent, body });
    const text = await response.text();
    const actions = url.includes('push_actions') ? JSON.parse(JSON.parse(body).batch) : [];
    this.pushed += actions.length;
    if (/push_actions|submit_forms|report_unsent|repeat_removals/.test(url))
      await this.onWrite(headers.Authorization, response.status === 200 ? actions : []);
    return reply(response.status, text);
  }
}
