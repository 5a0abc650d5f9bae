import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, expect, vi } from 'vitest';
import { deployment } from '../../src/deployment';
import { addDays, dayOf } from '../../src/domain/formats/time';
import { test } from '../support/connected';
import {
  detail,
  expectDetail,
  expectRows,
  expectTotal,
  openInbox,
  openLead,
  openView,
} from '../support/inbox-screen';
import { booking, lead, storeLeads } from '../support/leads';
import { renderApp } from '../support/render';
import {
  choose,
  click,
  expectIn,
  expectSync,
  expectText,
  failOnConsoleErrors,
  fill,
  find,
  inEnglish,
  labelled,
  openAdmin,
  press,
  select,
} from '../support/screens';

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
const again = booking('Teste de Novo', 'sexta-26', '13h-15h');
again.data.phone = '+5511987654321';

const LEADS = [
  conceicao,
  again,
  booking('Teste Quinta', 'quinta-25', '15h-17h'),
  lead({ name: 'Teste Robô', state: 'PR' }, { suspected_spam: true }),
  lead({ name: 'Teste do tablet' }, { context: { test: true } }),
];

beforeEach(failOnConsoleErrors);

test('search and filters narrow the list, and are kept in the address', async ({ backend }) => {
  const { router } = await openInbox(backend, LEADS, 4);
  const search = () => find('searchbox', 'Buscar leads');
  await userEvent.type(await search(), '011 98765');
  await expectTotal(2);
  await press('Filtros');
  await select(labelled('Estado'), 'SP');
  await expectTotal(1);
  await expect.poll(() => router.state.location.href).toMatch(/(?=.*q=011)(?=.*state=SP)/);

  await renderApp(router.state.location.href);
  expect(await search()).toHaveValue('011 98765');
  await expectRows([/Teste Conceição/]);
  await press('Remover filtro Estado: SP');
  await expectTotal(2);
  await fill(search(), 'ninguém');
  await expectText('Nenhum lead encontrado');
  await press('Limpar filtros');
  await expectTotal(4);
});

test('a lead shows what was sent, its origin, and who shares its phone', async ({ backend }) => {
  const { router } = await openInbox(backend, LEADS, 4);
  await openLead('Teste Conceição');
  const link = async (name) => find('link', name, await detail());
  expect(await link(/WhatsApp/)).toHaveAttribute(
    'href',
    expect.stringMatching(/^https:\/\/wa.me\/5511987654321\?text=Ol/),
  );
  expect(await link(/Ligar/)).toHaveAttribute('href', 'tel:+5511987654321');
  expect(await link(/E-mail/)).toHaveAttribute('href', 'mailto:teste@example.com');
  await expectDetail('Mensagem<b>Olá</b>');
  await expectDetail('EventoABF Expo 2025TabletTablet 1Origem (UTM)qr');
  await expectDetail('Quer abrir em julho');
  await press(/^Teste de Novo/, await detail());
  await expectIn('list', 'Reuniões', /ABF Expo 2025.*13h-15h/);
  router.history.back();
  await expect.poll(() => screen.queryByRole('region', { name: 'Lead aberto' })).toBeNull();
});

test('the agenda lists bookings by day and slot, and records who came', async ({ backend }) => {
  await openInbox(backend, LEADS, 4);
  await openView(/Agenda/);
  await expectRows([
    /^Sexta, 26\/06\/2025 · 13h-15h/,
    /Teste de Novo/,
    /^Quinta, 25\/06\/2025 · 15h-17h/,
    /Teste Quinta/,
  ]);
  await press('Filtros');
  await select(labelled('Origem'), 'ABF Expo 2025');
  await press(/Sexta, 26/);
  await expectRows([/^Sexta, 26/, /Teste de Novo/]);
  await select(labelled('Agendamento: Teste de Novo'), 'Não compareceu');
  await expect
    .poll(() => backend.query('select work from form_submissions where id = $1', [again.id]))
    .toEqual([{ work: { booking: 'noShow' } }]);
});

test("an admin overrules the server's suspicion", async ({ backend }) => {
  await openInbox(backend, LEADS, 4);
  await openView(/Suspeita de spam/);
  await openLead('Teste Robô');
  await press('Não é spam', await detail());
  await expectText('Nenhuma suspeita de spam');
});

test('each selected lead is resent to its own webhook, under its own id', async ({
  backend,
  network,
}) => {
  const [forLeads, forBookings] = ['leads', 'bookings'].map(
    (path) => `https://example.com/${path}`,
  );
  vi.spyOn(deployment, 'webhooks', 'get').mockReturnValue({
    contact: forLeads,
    scheduling: forBookings,
  });
  await openInbox(backend, LEADS, 4);
  await click('checkbox', 'Selecionar Teste Conceição');
  await click('checkbox', 'Selecionar Teste de Novo');
  await choose('Mais ações', 'Reenviar ao webhook');
  await expect
    .poll(() => network.received(forLeads))
    .toMatchObject([{ id: conceicao.id, ...conceicao.data }]);
  await expect.poll(() => network.received(forBookings)).toMatchObject([{ id: again.id }]);
  await expectSync('Sincronizado');
});

test('one control filters by source, fair or campaign, one at a time', async ({ backend }) => {
  const { router } = await openInbox(backend, LEADS, 4);
  await press('Filtros');
  await select(labelled('Origem'), 'ABF Expo 2025');
  await expectTotal(3);
  await select(labelled('Origem'), 'Estande');
  await expectRows([/Teste Conceição/]);
  expect(router.state.location.search).toEqual({ source: '(stand)' });
});

test("a column's title sorts the table, and a second click turns it round", async ({ backend }) => {
  await openInbox(
    backend,
    ['Bia', 'Caio', 'Ana'].map((name) => lead({ name })),
  );
  await press('Nome');
  await expectRows([/^Ana/, /^Bia/, /^Caio/]);
  expect(await find('columnheader', 'Nome')).toHaveAttribute('aria-sort', 'ascending');
  await press('Nome');
  await expectRows([/^Caio/, /^Bia/, /^Ana/]);
  expect(await find('columnheader', 'Nome')).toHaveAttribute('aria-sort', 'descending');
});

test("each of the dashboard's figures opens exactly its leads", async ({ backend }) => {
  const today = dayOf(Date.now());
  const tried = { firstContactAt: '2025-06-01T12:00:00Z' };
  await storeLeads(backend, [
    lead({ name: 'Nunca' }),
    lead({ name: 'Robô' }, { suspected_spam: true }),
    lead({ name: 'Atrasada' }, { work: { ...tried, nextAction: addDays(today, -1) } }),
    lead({ name: 'Do dia' }, { work: { ...tried, nextAction: today } }),
    lead({ name: 'Solta' }, { work: { stage: 'meeting' } }),
  ]);
  const { router } = await openAdmin(backend, '/admin');
  for (const [figure, name] of [
    [/^1 Sem tentativa/, /^Nunca/],
    [/^1 Atrasados/, /^Atrasada/],
    [/^1 Para hoje/, /^Do dia/],
    [/^1 Sem próximo passo/, /^Solta/],
  ]) {
    await click('link', figure);
    await expectRows([name]);
    router.history.back();
  }
});

test('the board sums each stage, says who may sign, and moves a card by its menu', async ({
  backend,
}) => {
  const today = dayOf(Date.now());
  const atCof = (name, days) =>
    lead({ name }, { work: { stage: 'cof', cofDate: addDays(today, -days), dealValue: 30_000 } });
  await storeLeads(backend, [conceicao, atCof('Pronta', 10), atCof('Recente', 9), LEADS[3]]);
  // With no layout, a column would have room for no card.
  vi.spyOn(HTMLElement.prototype, 'clientHeight', 'get').mockReturnValue(600);
  await openAdmin(backend, '/admin/leads?view=board');
  await expectIn('region', 'COF entregue', /^COF entregue 2R\$ 60\smil 2 parados/);
  await find('button', /^Pronta.*COF declarada Pode assinar e pagar/);
  await find('button', /^Recente.*Assinar\/pagar: \d/);

  await choose('Mover Teste Conceição', 'Mover para Contatado');
  await expectIn('region', 'Contatado', /^Contatado 1.*Teste Conceição.*Desde hoje/);
  await expectIn('region', 'Novo', 'Ninguém aqui');
  await expect
    .poll(() =>
      backend.query(`select data ->> 'stage' as stage from activities where kind = 'stage'`),
    )
    .toEqual([{ stage: 'contacted' }]);
  await press('2 parados');
  await expectTotal(2);
});

test('on a phone and in English, a lead opens over the list', async ({ backend }) => {
  inEnglish();
  window.happyDOM.setViewport({ width: 360, height: 740 });
  await storeLeads(backend, [conceicao, lead({ name: 'Teste Dois' })]);
  await openAdmin(backend, `/admin/leads?lead=${conceicao.id}`);
  await expectIn('dialog', 'Teste Conceição', 'Where it came from');
  await fill(labelled('New note'), 'Half written');
  await press('Next lead');
  await select(labelled('Stage', await find('dialog', 'Teste Dois')), 'Contacted');
  await press('Previous lead');
  await expect.poll(() => labelled('New note')).toHaveValue('Half written');
  await press('Close');
  await expectRows([/Teste Conceição.*New/, /Teste Dois.*Contacted/]);
});

test('a lead whose long name is cut among emoji opens, with no half of one', async ({
  backend,
}) => {
  await openInbox(backend, [lead({ name: `A${'😀'.repeat(110)}`, phone: '(11) 98765-4321' })]);
  await openLead(`A${'😀'.repeat(99)}`);
  const chat = new URL((await find('link', 'WhatsApp', await detail())).href);
  expect(chat.searchParams.get('text')).toContain(`Olá, A${'😀'.repeat(99)}!`);
});
