import { screen, within } from '@testing-library/react';
import { expect } from 'vitest';
import { addDays, dayOf } from '../../src/domain/formats/time';
import { test } from '../support/connected';
import { lead, storeLeads } from '../support/leads';
import { setOnline } from '../support/render';
import {
  box,
  downloaded,
  expectIn,
  expectText,
  fill,
  find,
  labelled,
  openAdmin,
  press,
  pressInDialog,
  region,
  select,
} from '../support/screens';

const JUNE = '/admin/results?day=2025-06-15';
const LEADS = [
  lead({}, { context: { gclid: 'a', utm_campaign: 'Verão SP' }, work: { stage: 'contract' } }),
  lead({}, { context: { gclid: 'b', utm_campaign: 'verão sp' } }),
  lead({}, { context: { utm_source: 'ig', utm_medium: 'cpc' } }),
];

const row = async (name) =>
  within(await region('Por origem')).getByRole('rowheader', { name }).parentElement;
const expectRow = (name, text) => expect.poll(() => row(name)).toHaveTextContent(text);
const stored = (backend) => backend.query('select amount::float from private.spend order by key');
const marketingOf = (backend) =>
  backend.createUser({ email: 'marketing@example.com', fullName: 'Marketing', role: 'marketing' });

test('marketing pastes a report, settles its doubts, and the results say what is missing', async ({
  backend,
}) => {
  await storeLeads(backend, LEADS);
  await openAdmin(backend, JUNE, await marketingOf(backend));
  await expectRow('Google Ads', '2111');
  expect(screen.queryByText(/Por contrato|não lançado/)).toBeNull();

  await press('Lançar gastos');
  await fill(
    labelled('Nomes e valores'),
    'Campanha\tCusto\nVERAO SP\t1,200\nInverno\t300\nTotal\t1500',
  );
  await press('Preencher');
  await expectIn('region', '1 nome não foi reconhecido', 'Inverno · 300');
  await press('Confirmar');
  await pressInDialog('Salvar');
  await expectText('Escolha a origem em que esta campanha foi paga.');
  await select(labelled('Origem de Inverno'), 'TikTok Ads');
  await press(/^R\$\s1\.200$/);
  await pressInDialog('Salvar');

  await expectRow(
    'Google Ads',
    /Gasto.*1\.200Por lead.*600Por reunião.*1\.200Por contrato.*1\.200$/,
  );
  await expectRow(/^Meta Ads/, /Gasto não lançado.*Por contrato–$/);
  await expectRow(/^TikTok Ads/, /Gasto sem lead.*300/);
  await expectRow(/^Total/, /Gasto incompleto.*GastoR\$\s1\.500/);
  await expectText(/^O gasto de junho de 2025 está incompleto/);
  await select(labelled('Agrupar por'), 'Campanha');
  await expectRow('Verão SP', /Por contratoR\$\s1\.200$/);
});

test("typing outlasts a lost connection, and overwrites a colleague's amount only by choice", async ({
  backend,
}) => {
  const colleague = await marketingOf(backend);
  await openAdmin(backend, JUNE);
  await press('Lançar gastos');
  await fill(box('Google Ads'), '1.000');
  await fill(box('Meta Ads'), '2 mil');
  setOnline(false);
  await pressInDialog('Salvar');
  await expectText(/O que você digitou continua aqui/);
  await pressInDialog('Cancelar');
  await press('Continuar editando');

  setOnline(true);
  const changes = ['Google Ads', 'X Ads'].map((key) => ({ kind: 'source', key, amount: 700 }));
  const { client } = await backend.signIn(colleague);
  await client.rpc('save_spend', { month: '2025-06', changes: JSON.stringify(changes) });
  await pressInDialog('Salvar');
  await expectText(/salvou R\$\s700 enquanto você editava/);
  expect((await stored(backend)).map(({ amount }) => amount)).toEqual([700, 700]);
  await press('Ficar com o meu');
  await pressInDialog('Salvar');
  await expectText('Gastos salvos');
  expect((await stored(backend)).map(({ amount }) => amount)).toEqual([1000, 2000, 700]);
});

test("the costs follow a colleague's amount once it is seen, and come back with the connection", async ({
  backend,
}) => {
  await storeLeads(backend, LEADS);
  const { client } = await backend.signIn(await marketingOf(backend));
  await openAdmin(backend, JUNE);
  await press('Lançar gastos');
  await fill(box('Google Ads'), '1.000');
  const changes = JSON.stringify([{ kind: 'source', key: 'Google Ads', amount: 700 }]);
  await client.rpc('save_spend', { month: '2025-06', changes });
  await pressInDialog('Salvar');
  await press('Ficar com o salvo');
  await pressInDialog('Salvar');
  await expectRow('Google Ads', /GastoR\$\s700/);

  setOnline(false);
  await select(labelled('Chegaram em'), 'Desde o início');
  await expectText(/^Os gastos ficam no servidor/);
  setOnline(true);
  await expectRow('Google Ads', /GastoR\$\s700/);
});

test("a pasted amount is dropped only by choice, and the stand's row leaves its costs to the fairs", async ({
  backend,
}) => {
  await storeLeads(backend, [lead({}, { context: { utm_source: 'estande' } })]);
  await openAdmin(backend, JUNE);
  await press('Lançar gastos');
  await fill(labelled('Nomes e valores'), 'Dia;Origem;Custo\n2025-05-31;Estande;900');
  await press('Preencher');
  await expectText(/^O relatório é de maio de 2025\. Escolha esse mês/);
  await fill(labelled('Nomes e valores'), 'Estande\t900\nRádio\t50');
  await press('Preencher');
  expect(await find('button', 'Confirmar')).toBeDisabled();
  await select(labelled('Rádio'), 'Não lançar');
  await press('Confirmar');
  await pressInDialog('Salvar');
  await expectRow('Estande', /GastoR\$\s900Ver os custos por feira$/);
  await press('Ver os custos por feira');
  await find('rowheader', 'Fora de feiras');
});

test("an admin names Google's conversions, and their file appears among the results", async ({
  backend,
}) => {
  const day = addDays(dayOf(Date.now()), -3);
  const work = { stage: 'contract', contractDate: day, dealValue: 14_997.5 };
  await storeLeads(backend, [
    lead({}, { context: { wbraid: 'w-1' }, work, captured_at: `${day}T15:00:00Z` }),
  ]);
  await openAdmin(backend, '/admin/integrations');
  await press('Configurar', await region('Conversões para o Google Ads'));
  await fill(box('Ação para contratos'), '=Contrato');
  await pressInDialog('Salvar');
  await expectText(/^Use até 100 caracteres/);
  await fill(box('Ação para contratos'), 'Contrato, franquia');
  await pressInDialog('Salvar');
  (await find('link', 'Resultados, em Por origem')).click();

  const file = await downloaded(() => press('Conversões para o Google'));
  expect(file.replace(/contract-\w+/, 'id').split('\r\n')).toEqual([
    'Conversion action,GCLID,GBRAID,WBRAID,Conversion date and time,Order ID,Conversion value,Currency',
    `"Contrato, franquia",,,w-1,${day}T23:59:59-03:00,id,14997.5,BRL`,
    '',
  ]);
});
