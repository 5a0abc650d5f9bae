// The Edge Function under Deno, against the embedded backend. It needs `deno` on PATH.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { withApi } from '../../src/host/server/api';
import { listen } from '../../src/host/server/listen';
import { ADMIN, startBackend } from '../support/backend';
import { startReceiver } from '../support/receiver';
import { submission } from '../support/submissions';

const FOLDER = 'supabase/functions/deliver';

async function startFunction(env) {
  const args = ['run', '--allow-net', '--allow-env', '--node-modules-dir=none', 'index.ts'];
  const deno = spawn('deno', args, {
    cwd: FOLDER,
    env: { ...process.env, ...env, NO_COLOR: '1', DENO_SERVE_ADDRESS: 'tcp:127.0.0.1:0' },
  });
  let log = '';
  const url = await new Promise((resolve, reject) => {
    deno.on('error', () => reject(new Error('Install Deno 2, and put it on PATH.')));
    deno.on('exit', () => reject(new Error(log)));
    deno.stderr.on('data', (chunk) => {
      const [, address] = /Listening on (\S+)/.exec((log += chunk)) ?? [];
      if (address) resolve(address);
    });
  });
  return { url, stop: () => (deno.kill(), once(deno, 'exit')) };
}

test('the Edge Function delivers a webhook and an alert, and only for the secret key', async (t) => {
  const [listener, receiver] = [await listen('127.0.0.1', 0), await startReceiver()];
  const backend = await startBackend(listener.url);
  t.after(() => Promise.all([listener.close(), receiver.close(), backend.close()]));
  listener.serve(withApi(backend, (_request, response) => response.end()));
  const edge = await startFunction({ SUPABASE_URL: listener.url, ALLOW_LOCAL_DESTINATIONS: '1' });
  t.after(edge.stop);
  const wake = async (apikey) =>
    (await fetch(edge.url, { method: 'POST', headers: { apikey } })).status;

  await backend.query('update private.sender set allows_loopback = true');
  const { client } = await backend.signIn(await backend.createUser({ ...ADMIN, admin: true }));
  const crm = await client.rpc('save_destination', { name: 'CRM', url: receiver.url('/crm') });
  const phone = receiver.subscription('/push');
  await client.rpc('save_subscription', phone.args);
  const lead = submission({}, { context: { gclid: 'abc' } });
  await backend.client().rpc('submit_forms', { batch: JSON.stringify([lead]) });
  await backend.query('update private.deliveries set next_at = now()');

  assert.equal(await wake(backend.keys.publishable), 401);
  assert.deepEqual(receiver.posts('/crm'), []);

  assert.equal(await wake(backend.keys.secret), 204);
  const events = receiver.events('/crm', crm.data.secret);
  assert.deepEqual(
    events.map(({ type, data }) => [type, data.id, data.gclid]),
    [['lead.created', lead.id, 'abc']],
  );
  assert.deepEqual(phone.alerts(), [{ count: 1, id: lead.id, name: 'Visitante' }]);
  const log = await client.rpc('read_delivery_log', { destination: crm.data.id });
  assert.equal(log.data[0].state, 'delivered');
});
