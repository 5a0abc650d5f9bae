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
import { visit } from '../support/page';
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

test('C7 a connection that died in sleep is reopened', async ({ page, server, backend }) => {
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
  test(`C7 when the store ${trouble}, the lead is sent directly`, async ({
    page,
    backend,
    webhooks,
  }) => {
    await page.addInitScript(breakStore);
    await visit(page, '/');
    await sendLead(page);
    await expect(received(page)).toBeVisible();
    const leads = await storedLeads(backend);
    expect(leads).toMatchObject([{ data: { ...LEAD, phone_e164: '+5511987654321' } }]);
    await expect.poll(() => webhooks.received('lead')).toMatchObject([{ id: leads[0].id }]);
  });
}

test('C7 when nothing works, no success shows, the input stays, and trying again adds no second row', async ({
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
  await submitForm(page);
  await expect(received(page)).toBeVisible();
  expect(await storedLeads(backend)).toHaveLength(1);
});

test('C8 a submit made before the scripts arrive is completed when they do', async ({
  page,
  server,
  backend,
  errors,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  server.intercept(async (request, response, next) => {
    if (request.url.endsWith('.js')) await released;
    next(request, response);
  });
  await page.goto('/modelo-office', { waitUntil: 'commit' });
  await fillLead(page);
  await page.getByRole('checkbox', { name: /novidades/ }).check();
  await submitForm(page);
  await expect(captureForm(page).getByText('Aguarde, carregando...')).toBeVisible();

  release();
  await expect(received(page)).toBeVisible();
  await expect(page).toHaveURL('/modelo-office');
  expect(await storedLeads(backend)).toMatchObject([
    { data: LEAD, context: { marketing_opt_in: true } },
  ]);
  expect(errors).toEqual([]);
});
