import { beforeAll, beforeEach, expect, test } from 'vitest';
import { shownDocuments } from '../../src/store/documents/documents';
import { personSummaries } from '../../src/store/leads/people';
import { sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { diskWith, frozen } from '../support/released';
import { publish } from '../support/site-documents';
import { storedLeads } from '../support/submissions';

// Tablets run old builds for days. Every later version must pass these with the fixtures unchanged.

let backend;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(() => backend.reset());

test("release 1's IndexedDB opens whole, and everything queued in it is delivered", async () => {
  const device = engineDevice(backend, await diskWith(frozen('v1/indexeddb')));
  expect(await shownDocuments(device.db)).toEqual({
    'settings/logo': { text: 'Marca de Exemplo' },
    'content/home/hero': { title: 'Título editado sem conexão' },
  });
  expect(await device.db.leads.toArray()).toMatchObject([{ data: { name: 'Visitante Baixado' } }]);
  expect(await personSummaries(device.db)).toMatchObject([{ name: 'Visitante Baixado' }]);

  const posted = [];
  device.network = (url, { body }, pass) =>
    url === 'https://hooks.example.com/lead'
      ? (posted.push(JSON.parse(body)), new Response())
      : pass();
  await device.signInAs('admin@example.com');
  await device.sync();

  const leads = (await storedLeads(backend)).sort(
    (a, b) => a.context.device_number - b.context.device_number,
  );
  expect(leads).toMatchObject([
    {
      form_id: 'contact',
      data: { name: 'Visitante na Fila' },
      rating: { temperature: 'hot', note: 'Volta amanhã' },
    },
    { form_id: 'scheduling', data: { name: 'Visitante Agendado', preferred_day: 'sexta-26' } },
  ]);
  expect(posted).toMatchObject([{ id: leads[0].id, phone_e164: '+5511987654321' }]);
  expect(await backend.query('select content from public.site_content')).toEqual([
    { content: { title: 'Título editado sem conexão' } },
  ]);
  expect(await backend.query('select bucket_id from storage.objects')).toEqual([
    { bucket_id: 'media' },
  ]);
});

async function replay({ path, method, body }, token) {
  const headers = {
    'Content-Type': 'application/json',
    apikey: backend.keys.publishable,
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  return (
    await backend.fetch(`${backend.url}${path}`, { method, headers, body: JSON.stringify(body) })
  ).json();
}

test("release 1's tablets get the answers that they expect", async () => {
  const { submit_forms, pull_site } = frozen('v1/requests');
  await publish(backend, 'content/home/hero', { title: 'Título publicado' });

  expect(await replay(submit_forms)).toMatchObject(
    JSON.parse(submit_forms.body.batch).map(({ id }) => ({ id, status: 'received' })),
  );
  expect(await replay(pull_site)).toMatchObject({
    epoch: expect.any(String),
    revision: expect.any(Number),
    now: expect.any(String),
    documents: { 'content/home/hero': { title: 'Título publicado' } },
  });
});

// It takes this code for a passing failure. `not_admin` would make it drop what it holds.
test("release 1's panel is refused in a way that makes it keep its queue", async () => {
  const { apply_edits, pull_changes } = frozen('v1/requests');
  const { token } = await backend.signIn(
    await backend.createUser({ email: 'admin@example.com', admin: true }),
  );
  for (const request of [apply_edits, pull_changes])
    expect(await replay(request, token)).toMatchObject({ code: 'PGRST202' });
});
