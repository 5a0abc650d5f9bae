import { createECDH, randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { Webhook } from 'standardwebhooks';
import { listen } from '../../src/host/server/listen';

/** A server on loopback for what the sender posts: a CRM at one path, a push service at another. */
export async function startReceiver() {
  const listener = await listen('127.0.0.1', 0);
  const answers = new Map();
  let posts = [];
  listener.serve(async (request, response) => {
    const post = { path: request.url, headers: request.headers, body: await buffer(request) };
    posts.push(post);
    const answer = answers.get(post.path) ?? 200;
    if (typeof answer === 'function') answer(response, post);
    else if (answer !== 'hang') response.writeHead(answer).end(`answered ${answer}`);
  });
  const postsTo = (path) => posts.filter((post) => post.path === path);

  return {
    url: (path) => listener.url + path,
    /** A status, `hang`, or a function of the response and the post. */
    answer: (path, answer) => void answers.set(path, answer),
    posts: postsTo,
    /** Every post to `path`, as `{ id, type, timestamp, data }`. A wrong signature throws. */
    events: (path, secret) =>
      postsTo(path).map(({ headers, body }) => ({
        id: headers['webhook-id'],
        ...new Webhook(secret).verify(body, headers),
      })),
    /** A browser's subscription at `path`: the arguments that save it, and its decrypted alerts. */
    subscription(path) {
      const [privateKey, authSecret] = [createECDH('prime256v1'), randomBytes(16)];
      privateKey.generateKeys();
      const keys = { version: 'aes128gcm', privateKey, authSecret };
      return {
        args: {
          endpoint: listener.url + path,
          p256dh: privateKey.getPublicKey('base64url'),
          auth_secret: authSecret.toString('base64url'),
        },
        alerts: () => postsTo(path).map(({ body }) => JSON.parse(ece.decrypt(body, keys))),
      };
    },
    reset() {
      answers.clear();
      posts = [];
      listener.server.closeAllConnections();
    },
    close: listener.close,
  };
}
