import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { withApi } from '../../src/host/server/api';
import { listen } from '../../src/host/server/listen';
import { startQuickBackend } from '../support/backend';
import { addCof, pdf, sha256 } from '../support/cof';
import { publish } from '../support/site-documents';

const MB = 2 ** 20;
const as = {};
let backend, listener, admin;
beforeAll(async () => {
  listener = await listen('127.0.0.1', 0);
  backend = await startQuickBackend(listener.url);
  listener.serve(withApi(backend));
  const apikey = backend.keys.publishable;
  Object.assign(as, { visitor: { apikey }, script: { apikey: backend.keys.secret } });
  for (const role of ['admin', 'marketing', undefined]) {
    const name = role ?? 'stranger';
    const user = await backend.createUser({ email: `${name}@example.com`, role });
    const { client, token } = await backend.signIn(user);
    as[name] = { apikey, authorization: `Bearer ${token}` };
    admin ??= client;
  }
  const expired = await backend.expired(as.admin.authorization.replace('Bearer ', ''));
  as.expired = { apikey, authorization: `Bearer ${expired}` };
});
afterAll(() => Promise.all([listener.close(), backend.close()]));

const storage = (path, init) => fetch(`${listener.url}/storage/v1/${path}`, init);
const newPath = () => `object/cof/${randomUUID()}.pdf`;
const pdfOf = (size) => new Blob([Buffer.alloc(size, pdf())], { type: 'application/pdf' });

const WRAPPINGS = {
  'as it is': (file) => ({ body: file }),
  'in a form': (file) => {
    const body = new FormData();
    body.append('', file);
    return { body };
  },
  'as a stream': (file) => ({
    body: file.stream(),
    duplex: 'half',
    headers: { ...as.admin, 'content-type': file.type },
  }),
};

test.each(Object.keys(WRAPPINGS))('25 MB sent %s are stored, and no byte more', async (how) => {
  const [path, file] = [newPath(), pdfOf(25 * MB)];
  const send = (to, sent) =>
    storage(to, { method: 'POST', headers: as.admin, ...WRAPPINGS[how](sent) });
  expect((await send(path, file)).status).toBe(200);
  const stored = await (await storage(path, { headers: as.admin })).arrayBuffer();
  expect(sha256(Buffer.from(stored))).toBe(sha256(Buffer.from(await file.arrayBuffer())));
  expect(await (await send(newPath(), pdfOf(25 * MB + 1))).json()).toMatchObject({
    statusCode: '413',
  });
});

test.each([
  ['visitor', '/storage/v1/object/cof/a.pdf', 9, 401],
  ['expired', '/storage/v1/object/cof/a.pdf', 9, 401],
  ['stranger', '/storage/v1/object/cof/a.pdf', 9, 403],
  ['admin', '/storage/v1/object/cof/a.pdf', 27, 413],
  ['script', '/storage/v1/object/cof/a.pdf', 27, 413],
  ['admin', '/rest/v1/rpc/push_actions', 9, 413],
  ['visitor', '/functions/v1/candidate/cof', 9, 413],
])('%s is refused at %s before sending %d MB', async (who, path, size, status) => {
  const headers = { ...as[who], 'content-length': size * MB };
  const sending = request(listener.url + path, { method: 'POST', headers });
  sending.flushHeaders();
  const response = await new Promise((resolve) => sending.on('response', resolve));
  expect(response.statusCode).toBe(status);
  sending.destroy();
});

test.each(['visitor', 'stranger', 'marketing'])('nothing of a COF reaches a %s', async (who) => {
  const name = `${await addCof(admin, { name: who })}.pdf`;
  const json = { ...as[who], 'content-type': 'application/json' };
  const reads = ['', 'public/', 'authenticated/', 'sign/', 'info/', 'info/public/']
    .map((way) => `object/${way}`)
    .concat('render/image/public/', 'render/image/authenticated/');
  for (const way of reads) {
    for (const method of ['GET', 'HEAD']) {
      const { ok } = await storage(`${way}cof/${name}`, { method, headers: as[who] });
      expect(ok, `${method} ${way}`).toBe(false);
    }
  }
  const moved = { bucketId: 'cof', sourceKey: name, destinationBucket: 'media' };
  for (const [path, body] of [
    ['list/cof', { prefix: '' }],
    [`sign/cof/${name}`, { expiresIn: 60 }],
    ['sign/cof', { expiresIn: 60, paths: [name] }],
    ['copy', { ...moved, destinationKey: 'copied.pdf' }],
    ['move', { ...moved, destinationKey: 'moved.pdf' }],
  ]) {
    const init = { method: 'POST', headers: json, body: JSON.stringify(body) };
    expect(await (await storage(`object/${path}`, init)).text(), path).not.toMatch(
      /token=|"metadata"/,
    );
  }
  const held = 'select bucket_id from storage.objects where name in ($1, $2, $3)';
  expect(await backend.query(held, [name, 'copied.pdf', 'moved.pdf'])).toEqual([
    { bucket_id: 'cof' },
  ]);
  expect((await storage(`object/cof/${name}`, { headers: as.admin })).ok).toBe(true);
});

test('a file and its name are flushed to the disk before the upload is answered', async () => {
  const handle = await fs.promises.open(import.meta.filename);
  const flushFile = vi.spyOn(Object.getPrototypeOf(handle), 'sync');
  await handle.close();
  const open = vi.spyOn(fs, 'openSync');
  await storage(newPath(), { method: 'POST', headers: as.admin, body: pdfOf(100) });
  expect(flushFile).toHaveBeenCalledOnce();
  expect(open).toHaveBeenCalledWith(expect.stringMatching(/uploads$/), 'r');
});

test('the library takes a large PDF but no large picture, and tells visitors of neither', async () => {
  const put = (name, size, type) =>
    storage(`object/media/${name}`, {
      method: 'POST',
      headers: { ...as.marketing, 'x-upsert': 'true' },
      body: new Blob([Buffer.alloc(size)], { type }),
    });
  const name = `${randomUUID()}.pdf`;
  expect((await put(name, 9 * MB, 'application/pdf')).ok).toBe(true);
  expect((await put('a.png', 2 * MB, 'image/png')).ok).toBe(true);
  for (const picture of ['a.png', 'b.png'])
    expect((await put(picture, 2 * MB + 1, 'image/png')).ok).toBe(false);

  const url = `/storage/v1/object/public/media/${name}`;
  await publish(backend, 'settings/media', { items: [], pdfs: [{ id: '1', name: 'Rede', url }] });
  await admin.rpc('expired_uploads');
  expect(await backend.query('select from private.unused_uploads')).toEqual([]);
  expect(JSON.stringify((await backend.client().rpc('pull_site')).data)).not.toContain(name);
});

test('only what is served as a PDF is out of the sandbox', async () => {
  const body = new Blob(['<script>alert(1)</script>'], { type: 'application/pdf' });
  const served = async (name) => {
    await storage(`object/media/${name}`, { method: 'POST', headers: as.marketing, body });
    const { headers } = await storage(`object/public/media/${name}`);
    return ['content-type', 'x-content-type-options', 'content-security-policy'].map((header) =>
      headers.get(header),
    );
  };
  expect(await served('page.pdf')).toEqual(['application/pdf', 'nosniff', null]);
  expect(await served('page.html')).toContain("sandbox; default-src 'none'");
});
