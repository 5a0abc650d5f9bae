import { randomUUID } from 'node:crypto';
import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { restoreFiles, saveFiles } from '../../src/host/backup/files';
import { ADMIN, sharedBackend } from '../support/backend';
import { addCof, pdf } from '../support/cof';

let backend, folder, cof;
const storageWith = (apikey) => (path, init) =>
  backend.fetch(`${backend.url}/storage/v1/${path}`, {
    ...init,
    headers: { apikey, ...init?.headers },
  });
const storage = (...request) => storageWith(backend.keys.secret)(...request);
const stored = async (path) => Buffer.from(await (await storage(`object/${path}`)).arrayBuffer());

beforeEach(async () => {
  backend = await sharedBackend();
  folder = await mkdtemp(join(process.env.VITRINE_TEST_TMP, 'files-'));
  const { client } = await backend.signIn(await backend.createUser({ ...ADMIN, admin: true }));
  cof = `cof/${await addCof(client, { bytes: pdf() })}.pdf`;
  await client.storage
    .from('media')
    .upload(`${randomUUID()}.png`, 'a', { contentType: 'image/png' });
});

test('both buckets are saved, and go back into an empty project without replacing a file', async () => {
  expect(await saveFiles(storage, folder)).toEqual({ copied: 2, kept: 0, failures: [] });
  expect(await readFile(join(folder, cof))).toEqual(pdf());
  expect(await saveFiles(storage, folder)).toEqual({ copied: 0, kept: 2, failures: [] });

  await backend.reset();
  expect(await restoreFiles(storage, folder)).toEqual({ copied: 2, kept: 0, failures: [] });
  await writeFile(join(folder, cof), pdf('damaged'));
  expect(await restoreFiles(storage, folder)).toEqual({ copied: 0, kept: 2, failures: [] });
  expect(await stored(cof)).toEqual(pdf());
});

test('a bucket is read past its first thousand files, and those that are missing are named', async () => {
  await backend.query(
    `insert into storage.objects (id, bucket_id, name)
     select gen_random_uuid(), 'cof', '00000000' || substr(gen_random_uuid()::text, 9) || '.pdf' from generate_series(1, 1000)`,
  );
  const losing = (path, init) =>
    path.includes('/00000000') ? new Response('gone', { status: 404 }) : storage(path, init);
  const { copied, failures } = await saveFiles(losing, folder);
  expect([copied, failures.length]).toEqual([2, 1000]);
  expect(failures[0]).toMatch(/^cof\/0.+\.pdf: 404 gone$/);
});

test('the public key and a wrong folder are refused, and pass for no empty backup', async () => {
  await expect(saveFiles(storageWith(backend.keys.publishable), folder)).rejects.toThrow(
    'the secret one',
  );
  await expect(restoreFiles(storage, folder)).rejects.toThrow(
    'not a folder that "files save" wrote',
  );
});
