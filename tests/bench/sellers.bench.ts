import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads } from '../../src/host/demo/insert-leads';
import { launchOptions } from '../support/chromium';
import { createDevice } from '../support/device';
import { offlineReady, signIn, visit } from '../support/page';
import { startServer } from '../support/server';
import { medianOf, openFromMenu, pullTime, timeFrames, watchCalls } from '../support/timing';

const [LEADS, SELLERS] = [50_000, 20];

const server = await startServer();
const { backend } = server;
const sellers = [];
for (let number = 1; number <= SELLERS; number += 1) {
  sellers.push(await backend.createUser({ email: `vendas${number}@example.com`, role: 'sales' }));
}

// The first seller has one lead in 200 and the second one in 20. The rest share the others.
const ownerOf = (at) => sellers[at % 200 === 1 ? 0 : at % 20 === 0 ? 1 : 2 + (at % (SELLERS - 2))];
const leads = exampleLeads(LEADS, Date.now());
leads.forEach(({ work }, at) =>
  Object.assign(work, { owner_id: ownerOf(at).id, owner: ownerOf(at).email }),
);
await insertLeads(backend, leads);

async function measure(seller) {
  const device = await createDevice({ ...launchOptions(), baseURL: server.url });
  try {
    const page = await device.open();
    await timeFrames(page);
    await visit(page, '/');
    await offlineReady(page);
    const calls = watchCalls(server);
    await signIn(page, seller);
    await page.getByRole('button', { name: 'Sincronização: Sincronizado' }).waitFor();
    const pulls = calls.filter(({ url }) => url.includes('pull_changes'));
    // Someone who wrote twice has one owner, so the database says whose each lead ended up being.
    const [{ own }] = await backend.query(
      `select count(*)::int as own from public.form_submissions as lead
       join public.form_submissions as person on person.id = coalesce(lead.person_id, lead.id)
       where person.work ->> 'owner_id' = $1`,
      [seller.id],
    );
    return {
      'own leads': own,
      'first pull (ms)': Math.round(pullTime(calls)),
      'first pull (kB)': Math.round(pulls.reduce((sum, { bytes }) => sum + bytes, 0) / 1000),
      'the queue opens (ms, target 300)': Math.round(await medianOf(() => openFromMenu(page))),
    };
  } finally {
    await device.discard();
  }
}

console.table([await measure(sellers[0]), await measure(sellers[1])]);
await server.close();
