import { mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ADMIN, freshDataDir } from '../support/backend';
import { runCommand } from '../support/command';
import { expect, test } from '../support/fixtures';
import { choose, detail, expectTotal, openLead } from '../support/inbox';
import { signIn } from '../support/page';

test.use({ serviceWorkers: 'block' });

test('the demonstration is full of examples, apart from real data and webhooks', async ({
  newVisitor,
}) => {
  // It has a build of its own, without the webhooks.
  test.slow();
  const parent = await mkdtemp(join(tmpdir(), 'vitrine-demo-'));
  await rename(await freshDataDir(), join(parent, 'data-demo'));
  const demo = runCommand(
    { DATA_DIR: join(parent, 'data'), ADMIN_PASSWORD: ADMIN.password },
    { args: ['demo'] },
  );
  try {
    const page = await newVisitor({ baseURL: await demo.url() });
    await signIn(page);
    await page.getByRole('link', { name: 'Leads', exact: true }).click();
    await expectTotal(page, 393);
    await openLead(page, 'Pessoa de exemplo 400');
    await expect(detail(page).getByText('Exemplo', { exact: true })).toBeVisible();
    await choose(detail(page), 'Mais ações', 'Reenviar ao webhook');
    await expect(page.getByText('Nenhum webhook configurado', { exact: true })).toBeVisible();
    expect(await readdir(parent)).toEqual(['data-demo']);
  } finally {
    await demo.stop();
    await rm(parent, { recursive: true, force: true });
  }
});
