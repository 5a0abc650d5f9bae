import { screen, within } from '@testing-library/react';
import { expect } from 'vitest';
import { addDays, dayOf } from '../../src/domain/formats/time';
import { moveToStage } from '../../src/domain/pipeline/gestures';
import { deviceStore as db } from '../../src/store/database';
import { act } from '../../src/store/leads/act';
import { readPeople } from '../../src/store/leads/people';
import { getMeta, setMeta } from '../../src/store/meta';
import { test } from '../support/connected';
import { expectRows, expectTotal } from '../support/inbox-screen';
import { lead, storeLeads } from '../support/leads';
import { renderApp, setOnline } from '../support/render';
import {
  click,
  deviceContents,
  expectIn,
  expectSync,
  expectText,
  fill,
  labelled,
  openAdmin,
  press,
  pressInDialog,
  region,
  select,
} from '../support/screens';
import { seedAccount, seedLeads } from '../support/seed';

const fromAds = (name, work, rest) => lead({ name }, { context: { gclid: 'a' }, work, ...rest });
const signed = (contractDate, dealValue) => ({ stage: 'contract', contractDate, dealValue });

/** They all arrived on 25 June 2025. */
const LEADS = [
  fromAds('Teste Assinou', {
    ...signed('2025-07-30', 14_997),
    firstContactAt: '2025-06-25T16:30:00Z',
  }),
  fromAds('Teste Sem Valor', signed('2025-07-02')),
  fromAds('Teste Junho', signed('2025-06-30', 19_997)),
  fromAds('Teste Engano', { stage: 'lost', lostFrom: 'contract', contractDate: '2025-07-03' }),
  fromAds('Teste Robô', signed('2025-07-04'), { suspected_spam: true }),
  lead({ name: 'Teste Direto' }, { model_id: 'store' }),
];
const JULY = '/admin/results?day=2025-07-15';

const expectFigures = (text) => expectIn('region', 'Números do período', text);
const expectOrigin = (name, cells) =>
  expect
    .poll(
      async () => within(await region('Por origem')).getByRole('rowheader', { name }).parentElement,
    )
    .toHaveTextContent(name + cells.join(''));

test("offline, an admin's figures open exactly their people, and Back finds the page as it was", async ({
  backend,
}) => {
  await storeLeads(backend, LEADS);
  const { router } = await openAdmin(backend, JULY);
  await expectSync('Sincronizado');
  setOnline(false);
  await expectFigures(/Contratos2antes: 1.*R\$\s14\.997antes: R\$\s19\.997/);
  await expectText('Comparado com junho de 2025.');
  await expectText('Nenhum lead chegou neste período');
  await click('link', /^1 sem valor/);
  await expectRows([/Teste Sem Valor/]);

  router.history.back();
  await press('Semana');
  await expectText('28/07/2025 – 03/08/2025');
  await expectFigures('Contratos1antes: 0');
  await select(labelled('Chegaram em'), 'Desde o início');
  await expectOrigin('Google Ads', [4, 3, 3, 3, '1,5 h']);
  await click('link', '3 · Assinaram · Google Ads');
  await expectTotal(3);
});

test('an admin sets a goal, and a contract that is still unsent counts toward it', async ({
  backend,
}) => {
  await storeLeads(backend, LEADS);
  await openAdmin(backend, '/admin/results');
  await expectText(/^Em andamento: dia \d+ de \d+, comparado com um período inteiro/);
  await press('Metas');
  await fill(labelled('Equipe toda'), '2,5');
  await pressInDialog('Salvar');
  await expectText('Digite um número inteiro, de 0 a 9999.');
  await fill(labelled('Equipe toda'), '5');
  await pressInDialog('Salvar');
  await expectIn('table', 'Por vendedor', '0 de 5');

  setOnline(false);
  await act(await readPeople([LEADS[5].id]), moveToStage('contract'));
  await expectIn('table', 'Por vendedor', '1 de 5');
});

test('marketing gets the same totals from the server, with no lead on the device and no way to one', async ({
  backend,
}) => {
  await storeLeads(backend, LEADS);
  const user = await backend.createUser({ email: 'marketing@example.com', role: 'marketing' });
  await openAdmin(backend, `${JULY}&period=all`, user);
  await expectFigures(/Contratos2antes: 1.*R\$\s14\.997/);
  await expectOrigin('Google Ads', [4, 3, 3, 3, '1,5 h']);
  expect(within(screen.getByRole('main')).queryAllByRole('link')).toEqual([]);
  expect(screen.queryByRole('button', { name: 'Metas' })).toBeNull();
  expect(await deviceContents()).not.toContain('Teste Assinou');

  setOnline(false);
  await press('Mês anterior');
  await expectIn('main', undefined, 'precisa de internet');
  setOnline(true);
  await press('Tentar de novo');
  await expectFigures('Novos leads5');
});

test('a device that is still downloading says so, and what is stuck opens in the inbox', async () => {
  await seedAccount();
  const nextAction = addDays(dayOf(Date.now()), -1);
  await seedLeads([
    ...LEADS,
    lead({ name: 'Teste Atrasado' }, { work: { stage: 'contacted', nextAction } }),
  ]);
  await setMeta(db, 'cursor', { ...(await getMeta(db, 'cursor')), complete: false });
  await renderApp('/admin/results');
  await expectText(/ainda está baixando os leads/);
  await click('link', '1 · Atrasados · Total');
  await expectRows([/Teste Atrasado/]);
});
