import { expect, test } from '../support/fixtures';
import { visit } from '../support/page';
import { publish } from '../support/site-documents';

test.use({ serviceWorkers: 'block' });

test('published markup stays text, and the security policy stops a script that finds its way in', async ({
  backend,
  page,
  errors,
}) => {
  const title = `</script></title><b>$& $' Novo`;
  await publish(backend, 'content/home/hero', { title });
  await publish(backend, 'settings/logo', { text: title, imageUrl: '/icons/icon-192.png' });
  await visit(page, '/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await visit(page, '/auth');
  await expect(page.locator('b')).toHaveCount(0);
  expect(errors).toEqual([]);

  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'beforeend',
      '<button onclick="window.ran = true">Intruso</button>',
    ),
  );
  await page.getByRole('button', { name: 'Intruso' }).dispatchEvent('click');
  await expect.poll(() => errors.join()).toContain('Content Security Policy');
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});
