import { liveQuery } from 'dexie';
import { test as base, vi } from 'vitest';
import { replaceToken } from '../../src/online/session';
import { deployedBackend } from '../../src/remote/backend';
import { deviceStore as db } from '../../src/store/database';
import { getMeta } from '../../src/store/meta';
import { createEngine } from '../../src/sync/engine';
import { teamSteps } from '../../src/sync/steps/team-steps';
import { ADMIN, sharedBackend } from './backend';
import { emptyStore } from './seed';

/** The page's `fetch`: its own origin is `backend`, and any other address a webhook that accepts. */
function createNetwork(backend) {
  const [posts, holds] = [[], []];
  let intercept;
  function pass(url, init) {
    if (url.startsWith(backend.url)) return backend.fetch(url, init);
    posts.push({ url, body: JSON.parse(init.body) });
    return new Response();
  }
  vi.stubGlobal('fetch', async (address, init) => {
    if (!navigator.onLine) throw new TypeError('Failed to fetch');
    const url = new URL(address, backend.url).href;
    const next = (change) => pass(url, { ...init, ...change });
    return intercept && url.includes(intercept.path) ? intercept.answer(next, init) : next();
  });

  const network = {
    /** The bodies that the webhook at `address` accepted. */
    received: (address) => posts.filter(({ url }) => url === address).map(({ body }) => body),
    /** Lets `answer(next, init)` reply to addresses that include `path`. No argument removes it. */
    intercept: (path, answer) => void (intercept = path && { path, answer }),
    /** Lets the server answer `path`, and holds its replies back until `release`. */
    holdReplies(path) {
      const hold = {};
      const released = new Promise((resolve) => (hold.release = resolve));
      holds.push(hold);
      hold.reached = new Promise((reached) =>
        network.intercept(path, (next) => next().finally(() => (reached(), released))),
      );
      return hold;
    },
    /** A test that fails before its own release would leave the engine unable to stop. */
    releaseAll: () => holds.forEach((hold) => hold.release()),
  };
  return network;
}

/** The real engine with no timers: it runs when a command or the connection wakes it. */
function startSync() {
  const context = {
    db,
    backend: deployedBackend(),
    clock: { now: Date.now, random: Math.random, after: () => () => undefined },
    lock: (_name, work) => work(),
  };
  const engine = createEngine(context, teamSteps(context));
  const running = [];
  const wake = () => running.push(engine.wake());
  const subscriptions = [
    liveQuery(() => getMeta(db, 'wake').catch(() => undefined)).subscribe(wake),
    liveQuery(() => getMeta(db, 'account').catch(() => undefined)).subscribe((account) => {
      if (account?.tokenRefused) running.push(replaceToken(account.accessToken));
    }),
  ];
  window.addEventListener('online', wake);
  return async function stop() {
    window.removeEventListener('online', wake);
    for (const subscription of subscriptions) subscription.unsubscribe();
    engine.stop();
    await Promise.all(running);
  };
}

/** For component tests that need a server. Asking for `backend` or `network` connects the page. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  emptyBackend: async ({}, provide) => provide(await sharedBackend()),

  network: async ({ emptyBackend }, provide) => {
    await emptyBackend.createUser({ ...ADMIN, admin: true });
    const network = createNetwork(emptyBackend);
    const stopSync = startSync();
    await provide(network);
    network.releaseAll();
    await stopSync();
    await emptyStore();
  },

  /** An empty database with one admin, `ADMIN`. */
  backend: ({ emptyBackend, network: _connected }, provide) => provide(emptyBackend),
});
