// From a source's post to the push service having the seller's alert, through the real server with 10,000 leads stored.
import { setTimeout as sleep } from 'node:timers/promises';
import { startSender } from '../../src/host/backend/sender';
import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads } from '../../src/host/demo/insert-leads';
import { withApi } from '../../src/host/server/api';
import { listen } from '../../src/host/server/listen';
import { dataOf } from '../support/api-client';
import { ADMIN, startBackend } from '../support/backend';
import { median } from '../support/median';
import { leadgenPost, META, startMeta } from '../support/meta';
import { startReceiver } from '../support/receiver';
import { googleLead, posting } from '../support/sources';

const [RUNS, TARGET_MS] = [15, 2000];

const [listener, receiver, meta] = [
  await listen('127.0.0.1', 0),
  await startReceiver(),
  await startMeta(),
];
const backend = await startBackend(listener.url);
listener.serve(withApi(backend, (_request, response) => response.writeHead(404).end()));
await insertLeads(backend, exampleLeads(10_000, Date.now()));
const stop = await startSender(backend, true, meta.url);
const signIn = async (user) => (await backend.signIn(await backend.createUser(user))).client;
const admin = await signIn({ ...ADMIN, admin: true });
const seller = await signIn({ email: 'vendas@example.com', role: 'sales' });
await dataOf(admin.rpc('save_team_settings', { rule: 'turn', template: '' }));
await sleep(1000);
await dataOf(seller.rpc('save_subscription', receiver.subscription('/push').args));

const POSTS = {
  webhook: (_source, run) => posting({ nome: `Portal ${run}`, email: `portal${run}@example.com` }),
  google: ({ secret }, run) =>
    posting(googleLead(secret, { id: `lead-${run}`, name: `Google${run} Teste` })),
  meta: () => ({ method: 'POST', ...leadgenPost([meta.addLead()]) }),
};

const rows = [];
for (const [kind, postOf] of Object.entries(POSTS)) {
  const source = await dataOf(admin.rpc('save_source', { name: kind, kind }));
  if (kind === 'meta') {
    const { page, appSecret: app_secret, pageToken: token } = META;
    await dataOf(admin.rpc('set_up_meta_source', { source: source.id, page, app_secret, token }));
    await sleep(2000);
  }
  const [replies, alerts] = [[], []];
  for (let run = 0; run < RUNS; run += 1) {
    // Each post meets the sender's timer at another point.
    await sleep(run * 37);
    const alerted = new Promise((resolve) =>
      receiver.answer('/push', (response) => resolve(response.writeHead(201).end())),
    );
    const started = performance.now();
    const reply = await fetch(source.url, postOf(source, run));
    if (!reply.ok) throw new Error(await reply.text());
    replies.push(performance.now() - started);
    await alerted;
    alerts.push(performance.now() - started);
  }
  const slowest = Math.round(Math.max(...alerts));
  if (slowest > TARGET_MS) process.exitCode = 1;
  rows.push({
    Source: kind,
    'Reply, median (ms)': Math.round(median(replies)),
    'Alert, median (ms)': Math.round(median(alerts)),
    'Alert, slowest (ms)': slowest,
  });
}
console.table(rows);
console.log(`Target: every alert within ${TARGET_MS} ms.`);
stop();
await Promise.all([listener.close(), receiver.close(), meta.close()]);
await backend.close();
