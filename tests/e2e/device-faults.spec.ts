import { expect, test } from '../support/fixtures';
import {
  captureForm,
  fillLead,
  LEAD,
  received,
  saved,
  sendLead,
  submitForm,
} from '../support/forms';
import { onSubmit } from '../support/outbox';
import { expectAccessible, visit } from '../support/page';
import { storedLeads } from '../support/submissions';

test.use({ serviceWorkers: 'block' });

const BROKEN_STORES = {
  hangs: () => void (IDBFactory.prototype.open = () => new EventTarget()),
  'is full': () => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('No space left', 'QuotaExceededError');
    };
  },
  'is unavailable': () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
};

test('a connection that died in sleep is reopened', async ({ page, server, backend }) => {
  onSubmit(server, (response) => response.destroy());
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    const used = new Set();
    let dead = new Set();
    window.sleep = () => void (dead = new Set(used));
    IDBDatabase.prototype.transaction = function (...args) {
      if (dead.has(this))
        throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
      used.add(this);
      return transaction.apply(this, args);
    };
  });
  await visit(page, '/');
  await fillLead(page);
  await page.evaluate(() => window.sleep());
  await submitForm(page);
  await expect(saved(page)).toBeVisible();
  server.intercept();
  await expect(received(page)).toBeVisible();
  expect(await storedLeads(backend)).toHaveLength(1);
});

for (const [trouble, breakStore] of Object.entries(BROKEN_STORES)) {
  test(`when the store ${trouble}, the lead is sent directly`, async ({
    page,
    backend,
    webhooks,
  }) => {
    await page.addInitScript(breakStore);
    await visit(page, '/modelo-office');
    await sendLead(page);
    await expect(received(page)).toBeVisible();
    const leads = await storedLeads(backend);
    expect(leads).toMatchObject([{ data: { ...LEAD, phone_e164: '+5511987654321' } }]);
    await expect.poll(() => webhooks.received('lead')).toMatchObject([{ id: leads[0].id }]);
  });
}

test('when nothing works, no success shows, the input stays, and trying again adds no second row', async ({
  page,
  server,
  backend,
}) => {
  await page.addInitScript(BROKEN_STORES['is unavailable']);
  onSubmit(server, (response, pass) => {
    response.write = response.end = () => response.destroy();
    pass();
  });
  await visit(page, '/');
  await fillLead(page);
  await submitForm(page);
  await expect(page.getByText('Falha no envio', { exact: true })).toBeVisible();
  await expect(captureForm(page).getByRole('alert')).toContainText(
    'O que você digitou continua aqui',
  );
  await expect(captureForm(page).locator('[name=name]')).toHaveValue(LEAD.name);

  server.intercept();
  await page.getByRole('link', { name: 'Fale conosco' }).first().click();
  await submitForm(page);
  await expect(received(page)).toBeVisible();
  expect(await storedLeads(backend)).toHaveLength(1);
});

test('every kind of screen says when the store hangs, and what to do', async ({ page }) => {
  await page.addInitScript(BROKEN_STORES.hangs);
  await page.clock.install();
  for (const path of ['/estande', '/admin/leads', '/termos']) {
    await visit(page, path);
    await page.clock.runFor(4000);
    await expect(page.getByRole('alert')).toHaveText(/não responde.*Recarregue.*Não apague/);
  }
  await expectAccessible(page, [360]);
  await page.getByRole('button', { name: 'Fechar aviso' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
