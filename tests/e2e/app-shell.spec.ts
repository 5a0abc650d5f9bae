import { expect, test } from '../support/fixtures';
import { expectAccessible, offlineReady, visit } from '../support/page';

test('hydrates', async ({ page, errors, backend, webhooks }) => {
  await visit(page, '/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
  await expectAccessible(page);
  await page.evaluate(
    (url) => fetch(url, { method: 'POST', body: '{"a":1}' }),
    webhooks.url('lead'),
  );
  expect(webhooks.received('lead')).toEqual([{ a: 1 }]);
  const user = await backend.createUser({ email: 'a@example.com' });
  await backend.signIn(user);
  expect(errors.filter((error) => !error.includes('/icons/'))).toEqual([]);
});

test('S1 after a restart with no connection, any route opens', async ({ newDevice }) => {
  const device = await newDevice();
  await visit(await device.open(), '/');
  await offlineReady(device.page);
  await device.close();
  await visit(await device.open({ offline: true }), '/');
  await device.kill();
  await visit(await device.open({ offline: true }), '/?gclid=1');
  await expect(device.page.getByRole('heading', { level: 1 })).toBeVisible();
});
