import Papa from 'papaparse';
import { press, submissionsCounter } from '../support/admin';
import { expect, test } from '../support/fixtures';
import {
  detail,
  expectTotal,
  exported,
  openInbox,
  openLead,
  openView,
  rows,
} from '../support/inbox';
import { booking, insertLeads, lead, storeLeads } from '../support/leads';
import { DIALOG, expectAccessible, openAsAdmin } from '../support/page';
import { submission } from '../support/submissions';
import { readSheet } from '../support/xlsx';

test.use({ serviceWorkers: 'block' });

test('the four views, and a lead beside them or over them, pass axe', async ({
  page,
  backend,
  errors,
}) => {
  const person = { email: 'teste@example.com', phone: '(11) 98765-4321', message: 'Olá' };
  const rating = { version: 1, temperature: 'hot', note: 'Quer abrir em julho' };
  await storeLeads(backend, [
    lead(
      { ...person, name: 'Teste Conceição' },
      { rating, context: { event: 'expo-abf-2025' }, work: { stage: 'contacted' } },
    ),
    lead(person, { suspected_spam: true }),
    booking('Teste Quinta', 'quinta-25', '15h-17h'),
  ]);
  const again = submission({ name: 'Teste Conceição', email: person.email, phone: '21998765432' });
  await backend.client().rpc('submit_forms', { batch: JSON.stringify([again]) });
  await openInbox(page, backend, 3);
  await press(page, 'Filtros');
  await openLead(page, 'Teste Conceição');
  for (const part of [
    rating.note,
    'Escreveu de novo',
    'Outros dados informados',
    'Juntar',
    'É outra pessoa',
  ])
    await expect(detail(page)).toContainText(part);
  await expectAccessible(page, [1440], 'main');
  await expectAccessible(page, [360], DIALOG);
  await page.goBack();
  await openView(page, 'Minha fila');
  await expectAccessible(page, [360, 820], 'main');
  await openView(page, 'Funil');
  await expectAccessible(page, [1440, 360], 'main');
  await openView(page, 'Agenda');
  await page.getByLabel('Selecionar todos').check();
  await expectAccessible(page, [820, 360], 'main');
  expect(errors).toEqual([]);
});

test('a card moves by the mouse and by the keyboard, and stays if it is let go elsewhere', async ({
  page,
  backend,
}) => {
  await storeLeads(backend, [lead({ name: 'Teste Cartão' })]);
  await page.setViewportSize({ width: 1440, height: 900 });
  await openAsAdmin(page, backend, '/admin/leads?view=board');
  const column = (name) => page.getByRole('region', { name, exact: true });
  const card = (stage) => column(stage).getByRole('button', { name: /^Teste Cartão/ });
  async function drag(from, to) {
    await card(from).hover();
    await page.mouse.down();
    const { x, y, width, height } = await to.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
    await page.mouse.up();
  }

  await drag('Novo', page.getByRole('searchbox'));
  await drag('Novo', column('Contatado'));
  await expect(card('Contatado')).toBeFocused();
  await expect(detail(page)).toBeHidden();

  await page.keyboard.press('Space');
  await expect(page.getByText('Sobre Contatado')).toBeAttached();
  for (const stage of ['Reunião', 'COF entregue']) {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByText(`Sobre ${stage}`)).toBeAttached();
  }
  await page.keyboard.press('Space');
  await press(page.getByRole('dialog', { name: 'Registrar a entrega da COF' }), 'Registrar');
  await expect(card('COF entregue')).toBeFocused();
  await expect
    .poll(() =>
      backend.query(
        `select data ->> 'stage' as to from activities where kind = 'stage' order by at`,
      ),
    )
    .toEqual([{ to: 'contacted' }, { to: 'cof' }]);
});

test('quick clicks on "Próximo lead" all count, and a search typed just before leaving pulls nobody back', async ({
  page,
  server,
  backend,
}) => {
  await storeLeads(
    backend,
    [1, 2, 3].map((day) =>
      lead({ name: `Teste Dia ${day}` }, { captured_at: `2025-06-0${day}T15:00:00Z` }),
    ),
  );
  await page.clock.install();
  await openInbox(page, backend, 3);
  await openLead(page, 'Teste Dia 3');
  const next = page.getByRole('button', { name: 'Próximo lead' });
  await next.hover();
  // The page's clock moves only when told, so the clicks are under half a second apart however slow the machine.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  for (const name of ['Teste Dia 2', 'Teste Dia 1']) {
    await page.mouse.down();
    await page.mouse.up();
    await page.clock.runFor(200);
    await expect(detail(page)).toContainText(name);
    await page.clock.runFor(200);
  }

  let release;
  server.intercept((request, response, next) =>
    request.url.includes('/assets/styling-')
      ? (release = () => next(request, response))
      : next(request, response),
  );
  await page.clock.runFor(1000);
  await page.getByRole('searchbox').fill('Teste');
  await page.getByRole('link', { name: 'Estilo' }).click();
  await expect.poll(() => release).toBeDefined();
  await page.clock.runFor(1000);
  release();
  await page.clock.resume();
  await expect(page).toHaveURL('/admin/styling');
  await expect(page.getByRole('searchbox')).toBeHidden();
});

test('1,001 leads with one timestamp are all listed, 15 to a screen, reached by the keyboard, counted and exported', async ({
  page,
  backend,
}) => {
  const ids = (await insertLeads(backend, 1001)).map(({ id }) => id).sort();
  await openInbox(page, backend, 1001);

  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(rows(page).nth(14)).toBeInViewport({ ratio: 1 });
  expect(await rows(page).count()).toBeLessThan(40);
  await rows(page).first().getByRole('button').focus();
  for (const key of ['End', 'ArrowUp', 'x']) await page.keyboard.press(key);
  const lastButOne = page.locator('[aria-rowindex="1001"]');
  await expect(lastButOne).toBeInViewport();
  await expect(lastButOne.getByRole('checkbox')).toBeChecked();
  await page.keyboard.press('Enter');
  await expect(detail(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(lastButOne.getByRole('button')).toBeFocused();

  const [titles, ...sheet] = readSheet(await exported(page, 'XLSX'));
  expect(sheet.map((row) => row[titles.indexOf('ID')]).sort()).toEqual(ids);
  const csv = async () =>
    Papa.parse(`${await exported(page, 'CSV')}`, { header: true, skipEmptyLines: true }).data;
  expect((await csv()).map(({ ID }) => ID).sort()).toEqual(ids);

  await page.getByRole('searchbox').fill('1001');
  await expectTotal(page, 1);
  await expect(page).toHaveURL(/q=.*1001/);
  expect(await csv()).toMatchObject([
    { Nome: 'Visitante Teste 1001', Telefone: '(11) 98765-4321' },
  ]);

  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(submissionsCounter(page)).toHaveText('1.001');
  const latest = page.getByRole('table', { name: 'Leads recebidos' }).getByRole('link');
  await expect(latest).toHaveCount(10);
});
