import { storeContents } from '../support/admin';
import { expect, test } from '../support/fixtures';
import { lead, storeLeads } from '../support/leads';
import { expectAccessible, offlineReady, precachedUrls, visit } from '../support/page';

test("a returning visitor's phone opens their page, keeps nothing of it, and tells nobody", async ({
  page,
  context,
  server,
  backend,
}) => {
  const work = { meeting: 'scheduled', meetingDate: '2031-03-10', meetingTime: '14:00' };
  const ana = lead({ name: 'Anabela Teste' }, { work });
  await storeLeads(backend, [ana]);
  const [{ token }] = await backend.query(
    'select private.link_token(private.person_named($1)) as token',
    [ana.id],
  );
  await visit(page, '/');
  await offlineReady(page);
  const stored = () =>
    page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

  const asked = [];
  page.on('request', (request) => asked.push(request.url().split('#')[0]));
  const response = await page.goto(`/candidato#${token}`);
  expect(response.headers()).toMatchObject({
    'x-robots-tag': 'noindex, nofollow',
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-store',
  });
  await page.getByRole('button', { name: 'Confirmar presença' }).click();
  await expect(page.getByText('Você confirmou sua presença.')).toBeVisible();
  await expectAccessible(page, [360, 1440]);

  expect(asked.filter((url) => !url.startsWith(server.url) || url.includes(token))).toEqual([]);
  expect(
    JSON.stringify([await stored(), await storeContents(page), await precachedUrls(page)]),
  ).not.toMatch(new RegExp(`Anabela|${token}|candidat`));
  expect(await (await fetch(`${server.url}/sitemap.xml`)).text()).not.toContain('candidato');

  await context.setOffline(true);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Sem conexão' })).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByRole('heading', { name: 'Olá, Anabela' })).toBeVisible();
});
