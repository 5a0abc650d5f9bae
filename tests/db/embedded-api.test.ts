import { request } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { ADMIN, startBackend } from '../support/backend';
import { submission } from '../support/submissions';
import { SAME_ORIGIN_KEY } from '../../src/domain/same-origin-key';
import { ensureAdmin } from '../../src/host/backend/accounts';
import { withApi } from '../../src/host/server/api';
import { listen } from '../../src/host/server/listen';

let backend, listener;
beforeAll(async () => {
  listener = await listen('127.0.0.1', 0);
  backend = await startBackend(listener.url);
  listener.serve(withApi(backend, (_request, response) => response.end('the site')));
});
beforeEach(() => backend.reset());
afterAll(() => Promise.all([listener.close(), backend.close()]));

const get = (path, headers = {}) => fetch(listener.url + path, { headers });
const submit = (items, headers = {}) =>
  fetch(`${listener.url}/rest/v1/rpc/submit_forms`, {
    method: 'POST',
    headers: { apikey: SAME_ORIGIN_KEY, 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ batch: JSON.stringify(items) }),
  });

test('a local request with no key is refused, and the schema is not served', async () => {
  expect((await get('/rest/v1/form_submissions')).status).toBe(401);
  expect(await (await get('/_system/info')).text()).toBe('the site');
  expect((await backend.fetch('http://localhost/rest/v1/../../_system/info')).status).toBe(404);
});

test('requests at the same moment each keep their own role', async () => {
  await submit([submission()]);
  const count = async (key) =>
    (await backend.client(key).from('form_submissions').select('id')).data.length;
  const keys = Array.from({ length: 20 }, (_, index) =>
    index % 2 ? backend.keys.secret : SAME_ORIGIN_KEY,
  );
  expect(await Promise.all(keys.map(count))).toEqual(keys.map((_, index) => index % 2));
});

test('the rate limit counts by the connection, whatever the headers claim, and logs no personal data', async () => {
  await backend.query('update public.sync_state set submission_limit = 1');
  const from = (address) =>
    submit([submission()], { 'x-forwarded-for': address, 'cf-connecting-ip': address });
  expect((await from('192.0.2.1')).status).toBe(200);
  expect((await from('192.0.2.2')).status).toBe(429);
  expect(backend.problems).toEqual(['At most 1 submissions per 10 minutes from one address']);
});

test('an oversized body is refused before it has all been sent', async () => {
  const sending = request(`${listener.url}/rest/v1/rpc/submit_forms`, { method: 'POST' });
  sending.write(Buffer.alloc(9 * 1024 * 1024));
  const response = await new Promise((resolve) => sending.on('response', resolve));
  expect(response.statusCode).toBe(413);
  expect(String(await response.toArray())).toContain('at most 8 MB');
  sending.destroy();
});

test('a large answer is compressed and stops at 1,000 rows, as on a hosted project', async () => {
  await backend.query(
    `insert into public.form_submissions (form_id, data) select 'contact', '{}' from generate_series(1, 1001)`,
  );
  const response = await get('/rest/v1/form_submissions', {
    apikey: backend.keys.secret,
    'accept-encoding': 'br',
  });
  expect(response.headers.get('content-encoding')).toBe('br');
  expect(await response.json()).toHaveLength(1000);
});

test('an upload comes back as it was sent, unable to run as a page, until it is removed', async () => {
  const { client } = await backend.signIn(await backend.createUser({ ...ADMIN, admin: true }));
  const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
  await client.storage.from('media').upload('a.png', bytes, { contentType: 'image/png' });

  const response = await get('/storage/v1/object/public/media/a.png');
  expect(new Uint8Array(await response.arrayBuffer())).toEqual(bytes);
  expect(response.headers.get('content-type')).toBe('image/png');
  expect(response.headers.get('content-security-policy')).toContain('sandbox');
  await client.storage.from('media').remove(['a.png']);
  expect((await get('/storage/v1/object/public/media/a.png')).ok).toBe(false);
});

test('whoever signed up first under the admin address, unconfirmed, does not get the account', async () => {
  const earlier = { email: ADMIN.email, password: 'outra-senha' };
  await backend.client().auth.signUp(earlier);
  expect(backend.emails[0].text).toContain(`${listener.url}/auth/v1/verify`);

  expect(await ensureAdmin(backend, ADMIN)).toEqual(ADMIN);
  await expect(backend.signIn(earlier)).rejects.toThrow('Invalid login');
  expect((await (await backend.signIn(ADMIN)).client.rpc('is_admin')).data).toBe(true);
});

test('a restart changes neither a password nor the admin list', async () => {
  await ensureAdmin(backend, ADMIN);
  await backend.createUser({ email: 'outra@example.com', admin: true });
  await backend.query('delete from public.admins where email = $1', [ADMIN.email]);

  expect(await ensureAdmin(backend, { ...ADMIN, password: 'senha-nova' })).toBeUndefined();
  expect((await (await backend.signIn(ADMIN)).client.rpc('is_admin')).data).toBe(false);
});
