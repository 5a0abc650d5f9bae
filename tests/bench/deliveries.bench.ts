import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startSender } from '../../src/host/backend/sender';
import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads } from '../../src/host/demo/insert-leads';
import { listen } from '../../src/host/server/listen';
import { POSTS_AT_ONCE } from '../../supabase/functions/deliver/sender';
import { ADMIN, startBackend } from '../support/backend';
import { median } from '../support/median';
import { submission } from '../support/submissions';

const QUEUED = 10_000;
/** A receiver that answers at once, and one that takes as long as a nearby server would. */
const ANSWER_MS = [0, 20];

/** In a process of its own, as a real one is. It reports the last post of each run. */
async function receive() {
  const listener = await listen('127.0.0.1', 0);
  let [left, delay] = [0, 0];
  process.on('message', (run) => (({ left, delay } = run), process.send('ready')));
  listener.serve(async (request, response) => {
    const body = String(Buffer.concat(await request.toArray()));
    if (delay) await sleep(delay);
    response.end('ok');
    if (--left === 0) process.send({ body, headers: request.headers });
  });
  process.send(listener.url);
}

async function measure() {
  const receiver = fork(fileURLToPath(import.meta.url), ['receive']);
  const [url] = await once(receiver, 'message');
  /** How long `start` takes to make `left` posts, and the last of them. */
  async function timePosts(left, delay, start) {
    receiver.send({ left, delay });
    await once(receiver, 'message');
    const last = once(receiver, 'message');
    const started = (await start()) ?? performance.now();
    const [post] = await last;
    return { ms: performance.now() - started, post };
  }

  const backend = await startBackend();
  const { client } = await backend.signIn(await backend.createUser({ ...ADMIN, admin: true }));
  await insertLeads(backend, exampleLeads(QUEUED, Date.now()));
  let stop = await startSender(backend, true);
  await client.rpc('save_destination', { name: 'CRM', url });
  const submit = async () =>
    void (await backend.client().rpc('submit_forms', { batch: JSON.stringify([submission()]) }));
  const waits = [];
  for (let run = 0; run < 15; run += 1) {
    await sleep(run * 37);
    waits.push((await timePosts(1, 0, submit)).ms);
  }
  console.log(
    `Receipt to webhook: median ${Math.round(median(waits))} ms, slowest ${Math.round(Math.max(...waits))} ms`,
  );

  const rows = [];
  for (const delay of ANSWER_MS) {
    stop();
    await backend.query(
      `select private.queue_event('lead.created', id, form_id) from public.form_submissions limit ${QUEUED}`,
    );
    const drain = await timePosts(QUEUED, delay, async () => {
      stop = await startSender(backend, true);
      return performance.now();
    });
    const { body, headers } = drain.post;
    const signed = Object.entries(headers).filter(([name]) => /^(webhook|content-type)/.test(name));
    const bare = await timePosts(QUEUED, delay, () => {
      const posts = Array.from({ length: QUEUED }).values();
      for (let at = 0; at < POSTS_AT_ONCE; at += 1) {
        void (async () => {
          for (const _ of posts)
            await (await fetch(url, { method: 'POST', headers: signed, body })).text();
        })();
      }
    });
    rows.push({
      'Receiver answers in (ms)': delay,
      'Bare posts (ms)': Math.round(bare.ms),
      'Drain (ms)': Math.round(drain.ms),
      Ratio: Number((drain.ms / bare.ms).toFixed(2)),
    });
  }
  console.table(rows);
  stop();
  receiver.kill();
  await backend.close();
}

await (process.argv[2] === 'receive' ? receive() : measure());
