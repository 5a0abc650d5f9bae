import { randomUUID } from 'node:crypto';
import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads, insertStories } from '../../src/host/demo/insert-leads';
import { expectSync } from '../support/admin';
import { expect, test } from '../support/fixtures';
import { expectAccessible, openAsAdmin } from '../support/page';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, serviceWorkers: 'block' });

test('the results are accessible, and fit a phone, a tablet and a desk', async ({
  page,
  backend,
}) => {
  const leads = exampleLeads(40, Date.now()).map((lead) => ({ ...lead, id: randomUUID() }));
  await insertLeads(backend, leads);
  await insertStories(backend, leads);
  await backend.query(
    `update public.sync_state set playbook = '{"goals": {"team": 3, "sellers": {}}}' where true`,
  );
  await openAsAdmin(page, backend, '/admin/results?period=all');
  await expectSync(page, 'Sincronizado');
  await expect(
    page.getByRole('table', { name: 'Por origem' }).getByRole('link').first(),
  ).toBeVisible();
  await expectAccessible(page, [360, 820, 1440], 'main');
});
