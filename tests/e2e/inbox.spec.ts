import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { expectSync, insertLeads, submissionsCounter, syncNow } from '../support/admin';
import { expect, test } from '../support/fixtures';
import {
  choose,
  detail,
  expectTotal,
  exported,
  openInbox,
  openLead,
  openView,
  rows,
} from '../support/inbox';
import { booking, lead, storeLeads } from '../support/leads';
import { expectAccessible, signIn, visit } from '../support/page';

test.use({ serviceWorkers: 'block' });

const conceicao = lead(
  {
    name: 'Teste Conceição',
    email: 'teste@example.com',
    phone: '(11) 98765-4321',
    state: 'SP',
    investmentAmount: 'R$ 44.997',
    message: '<b>Olá</b>',
  },
  {
    captured_at: '2025-06-27T15:00:00Z',
    context: { event: 'expo-abf-2025', device_id: 'a', device_name: 'Tablet 1', utm_source: 'qr' },
    rating: { version: 1, temperature: 'hot', note: 'Quer abrir em julho' },
  },
);

test('the team finds, reads, books and resends leads', async ({
  page,
  backend,
  webhooks,
  errors,
}) => {
  const again = booking('Teste de Novo', 'sexta-26', '13h-15h');
  again.data.phone = '+5511987654321';
  await storeLeads(backend, [
    conceicao,
    again,
    booking('Teste Quinta', 'quinta-25', '15h-17h'),
    lead({ name: 'Teste Robô', state: 'PR' }, { suspected_spam: true }),
    lead({ name: 'Teste do tablet' }, { context: { test: true } }),
  ]);
  await openInbox(page, 4);
  const main = page.getByRole('main');
  const search = page.getByRole('searchbox', { name: 'Buscar leads' });

  await test.step('search and filters narrow the list, and survive a reload', async () => {
    await search.pressSequentially('011 98765');
    await expectTotal(page, 2);
    await page.getByRole('button', { name: 'Filtros', exact: true }).click();
    await page.getByLabel('Estado').selectOption('SP');
    await expectTotal(page, 1);
    await expect(page).toHaveURL(/(?=.*q=011)(?=.*state=SP)/);
    await page.reload();
    await expect(search).toHaveValue('011 98765');
    await expect(rows(page)).toHaveText([/Teste Conceição/]);
    await page.getByRole('button', { name: 'Remover filtro Estado: SP' }).click();
    await expectTotal(page, 2);
    await search.fill('ninguém');
    await expect(page.getByText('Nenhum lead encontrado')).toBeVisible();
    await page.getByRole('button', { name: 'Limpar filtros' }).click();
    await expectTotal(page, 4);
  });

  await test.step('a lead shows what was sent, its origin, and the same person again', async () => {
    await openLead(page, 'Teste Conceição');
    const link = (name) => detail(page).getByRole('link', { name });
    await expect(link('WhatsApp')).toHaveAttribute('href', 'https://wa.me/5511987654321');
    await expect(link('Ligar')).toHaveAttribute('href', 'tel:+5511987654321');
    await expect(link('E-mail')).toHaveAttribute('href', 'mailto:teste@example.com');
    await expect(detail(page)).toContainText('Mensagem<b>Olá</b>');
    await expect(detail(page)).toContainText('EventoABF Expo 2025TabletTablet 1Origem (UTM)qr');
    await expect(detail(page)).toContainText('Quer abrir em julho');
    await expectAccessible(page, [1440, 360]);
    await detail(page).getByRole('button', { name: 'Teste de Novo' }).click();
    await expect(detail(page)).toContainText('Dia preferidoSexta, 26');
    await page.goBack();
    await expect(detail(page)).toContainText('Escolha um lead');
  });

  await test.step('the agenda lists bookings by day and slot', async () => {
    await openView(page, 'Agenda');
    await expect(rows(page)).toHaveText([
      /^Quinta, 25 · 15h-17h/,
      /Teste Quinta/,
      /^Sexta, 26 · 13h-15h/,
      /Teste de Novo/,
    ]);
    await page.getByRole('button', { name: 'Sexta, 26' }).click();
    await expect(rows(page)).toHaveCount(2);
    await page.getByLabel('Agendamento: Teste de Novo').selectOption('Não compareceu');
    await expect
      .poll(() => backend.query('select work from form_submissions where id = $1', [again.id]))
      .toEqual([{ work: { booking: 'noShow' } }]);
    await page.getByLabel('Selecionar todos').check();
    await expectAccessible(page, [820]);
  });

  await test.step("an admin overrules the server's suspicion", async () => {
    await openView(page, 'Suspeita de spam');
    await openLead(page, 'Teste Robô');
    await detail(page).getByRole('button', { name: 'Não é spam' }).click();
    await expect(page.getByText('Nenhuma suspeita de spam')).toBeVisible();
  });

  await test.step('each selected lead goes to its own webhook, under its own id', async () => {
    await openView(page, 'Todos');
    await page.getByLabel('Selecionar Teste Conceição').check();
    await page.getByLabel('Selecionar Teste de Novo').check();
    await choose(main, 'Mais ações', 'Reenviar ao webhook');
    await expect
      .poll(() => webhooks.received('lead'))
      .toMatchObject([{ id: conceicao.id, ...conceicao.data }]);
    await expect.poll(() => webhooks.received('scheduling')).toMatchObject([{ id: again.id }]);
    await expectSync(page, 'Sincronizado');
  });

  await test.step('the dashboard charts them', async () => {
    await storeLeads(backend, [lead({}, { captured_at: new Date().toISOString() })]);
    await page.getByRole('link', { name: 'Dashboard' }).click();
    await syncNow(page);
    const chart = (name) => page.getByRole('region', { name });
    await expect(chart('Leads por dia').getByRole('listitem').last()).toContainText(': 1');
    await expect(chart('Leads por origem')).toContainText('Estande 1 20%');
    await expect(chart('Leads por estado')).toContainText('São Paulo 1 20%');
    await expect(chart('Leads por modelo')).toContainText('Loja 1 20%');
    await expect(chart('Funil de etapas')).toContainText('Novo 5 100%');
  });
  expect(errors).toEqual([]);

  await test.step('a store that cannot be read says so, and can be tried again', async () => {
    await page.evaluate(() => {
      const { getAllKeys } = IDBObjectStore.prototype;
      window.mend = () => Object.assign(IDBObjectStore.prototype, { getAllKeys });
      IDBObjectStore.prototype.getAllKeys = () => {
        throw new DOMException('Disk error', 'UnknownError');
      };
    });
    await page.getByRole('link', { name: 'Leads', exact: true }).click();
    await expect(main).toContainText('Não foi possível ler os leads');
    await page.evaluate(() => window.mend());
    await page.getByRole('button', { name: 'Tentar de novo' }).click();
    await expectTotal(page, 5);
  });
});

test('on a phone and in English, a lead opens over the list', async ({ newVisitor, backend }) => {
  await storeLeads(backend, [conceicao, lead({ name: 'Teste Dois' })]);
  const page = await newVisitor({ locale: 'en-GB', viewport: { width: 360, height: 740 } });
  await signIn(page);
  await visit(page, `/admin/leads?lead=${conceicao.id}`);
  const drawer = page.getByRole('dialog');
  await expect(drawer).toContainText('Where it came from');
  await drawer.getByLabel('New note').fill('Half written');
  await drawer.getByRole('button', { name: 'Next lead' }).click();
  await expect(drawer).toHaveAccessibleName('Teste Dois');
  await drawer.getByLabel('Stage').selectOption('Contacted');
  await drawer.getByRole('button', { name: 'Previous lead' }).click();
  await expect(drawer.getByLabel('New note')).toHaveValue('Half written');
  await drawer.getByRole('button', { name: 'Close' }).click();
  await expect(rows(page)).toHaveText([/Teste Conceição.*New/, /Teste Dois.*Contacted/]);
});

test('A5 2,501 leads with one timestamp are all listed, counted and exported', async ({
  page,
  backend,
}) => {
  const ids = (await insertLeads(backend, 2501)).map(({ id }) => id).sort();
  await openInbox(page, 2501);

  expect(await rows(page).count()).toBeLessThan(30);
  await page.evaluate(() => scrollTo({ top: document.body.scrollHeight, behavior: 'instant' }));
  await expect(rows(page).last()).toHaveAttribute('aria-posinset', '2501');

  const [, ...sheet] = await readSheet(await exported(page, 'XLSX'));
  expect(sheet.map((row) => row.at(-1)).sort()).toEqual(ids);
  const csv = async () =>
    Papa.parse(`${await exported(page, 'CSV')}`, { header: true, skipEmptyLines: true }).data;
  expect((await csv()).map(({ ID }) => ID).sort()).toEqual(ids);

  await page.getByRole('searchbox').fill('2501');
  await expectTotal(page, 1);
  expect(await csv()).toMatchObject([
    { Nome: 'Visitante Teste 2501', Telefone: '(11) 98765-4321' },
  ]);

  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(submissionsCounter(page)).toHaveText('2.501');
});
