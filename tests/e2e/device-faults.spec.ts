import { expect, test } from '../support/fixtures';
import { captureForm, fillLead, LEAD, received, submitForm } from '../support/forms';
import { onSubmit } from '../support/outbox';
import { expectAccessible, visit } from '../support/page';
import { storedLeads } from '../support/submissions';

test.use({ serviceWorkers: 'block' });

test('with no store and no reply, no success shows, the input stays, and trying again adds no second row', async ({
  page,
  server,
  backend,
  webhooks,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  onSubmit(server, (response, pass) => {
    response.write = response.end = () => response.destroy();
    pass();
  });
  await visit(page, '/modelo-office');
  await fillLead(page);
  await submitForm(page);
  await expect(page.getByText('Falha no envio', { exact: true })).toBeVisible();
  await expect(captureForm(page).getByRole('alert')).toContainText(
    'O que você digitou continua aqui',
  );
  await expect(captureForm(page).locator('[name=name]')).toHaveValue(LEAD.name);

  server.intercept();
  webhooks.behave('lead', 'fail');
  await page.getByRole('link', { name: 'Fale conosco' }).first().click();
  await submitForm(page);
  await expect(received(page)).toBeVisible();
  expect(await storedLeads(backend)).toHaveLength(1);

  await test.step('a webhook that was down gets the lead at the next visit', async () => {
    await expect.poll(() => webhooks.attempts('lead')).not.toHaveLength(0);
    await page.goto('about:blank');
    webhooks.behave('lead', 'accept');
    await visit(page, '/termos');
    await expect.poll(() => webhooks.received('lead')).toMatchObject([{ name: LEAD.name }]);
  });
});

test('every kind of screen says when the store hangs, and the form sends directly', async ({
  page,
  backend,
}) => {
  await page.addInitScript(() => void (IDBFactory.prototype.open = () => new EventTarget()));
  await page.clock.install();
  for (const path of ['/estande', '/admin/leads', '/modelo-office']) {
    await visit(page, path);
    await page.clock.runFor(4000);
    await expect(page.getByRole('alert')).toHaveText(/não responde.*Recarregue.*Não apague/);
  }
  await expectAccessible(page, [360], '[role=alert]');
  await page.getByRole('button', { name: 'Fechar aviso' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await fillLead(page);
  await submitForm(page);
  // The form gives the store two tries, each with a deadline.
  await expect.poll(() => page.clock.fastForward(1000).then(() => received(page).count())).toBe(1);
  expect(await storedLeads(backend)).toMatchObject([{ data: LEAD }]);
});
