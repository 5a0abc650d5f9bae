import { screen, within } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { addDays, dayOf, formatDay } from '../../src/domain/formats/time';
import { CPF } from '../support/cof';
import { cofScene, MARIA } from '../support/cof-scene';
import { test } from '../support/connected';
import { detail, openInbox, openLead } from '../support/inbox-screen';
import { lead, storeLeads } from '../support/leads';
import { renderApp, setOnline } from '../support/render';
import {
  choose,
  click,
  deviceContents,
  expectAlert,
  expectIn,
  expectSync,
  expectText,
  fill,
  find,
  labelled,
  openAdmin,
  press,
  pressInDialog,
  region,
  syncNow,
  textsOf,
} from '../support/screens';
import { testSender } from '../support/sender';
import { storedLeads } from '../support/submissions';

const DELIVERY = 'Registrar a entrega da COF';
const expectCof = (text) => expectIn('region', 'COF', text);
const expectTimeline = (text) => expectIn('region', 'Histórico', text);
const buttons = async () => textsOf('button', await region('COF'));
const storedWork = async (backend) => (await storedLeads(backend)).map(({ work }) => work);
const inTenDays = () => formatDay(addDays(dayOf(Date.now()), 10), 'pt');
const open = (backend, { person }, user) =>
  openAdmin(backend, `/admin/leads?lead=${person.id}`, user);

async function declare(day) {
  await fill(labelled('Entrega da COF', await find('dialog', DELIVERY)), day);
  await pressInDialog('Registrar', DELIVERY);
}

test("a seller sends the version of the lead's model, and follows it to the receipt and the first signing day", async ({
  backend,
}) => {
  const seller = await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
  const scene = await cofScene(backend, { work: { model: 'gone', owner_id: seller.id } });
  await scene.add({ name: 'Geral' });
  await scene.add({ name: 'Quiosque', model: 'gone' });
  await open(backend, scene, seller);
  await press('Enviar a COF');
  await expectIn('dialog', 'Enviar a COF', MARIA.email);
  expect(await labelled('Versão')).toHaveDisplayValue('Quiosque (Modelo removido)');
  await pressInDialog('Enviar');
  await expectCof(/Versão: QuiosqueLiberada \d.*Aberta Ainda nãoRecebida Ainda não/);

  const receipt = await scene.receive();
  syncNow();
  await expectCof(`Pode assinar ou pagar a partir de ${inTenDays()}`);
  await expectCof(/confirmado por Maria Teste \(maria@example.com\).*Aberta \d.*Recebida \d/);
  expect(await buttons()).toEqual(['Ver comprovante', 'Declarar entrega']);
  await expectTimeline('Maria Teste (maria@example.com) confirmou o recebimento da COF: Quiosque');
  expect(await detail()).not.toHaveTextContent(/declarada/);
  await press('Ver comprovante');
  await expectIn('dialog', /^Comprovante/, new RegExp(`${CPF}.*${receipt.sha256}`));
  await pressInDialog('Fechar');
  expect(await deviceContents()).not.toMatch(/456\.?789/);

  await scene.add({ name: 'Quiosque revista', model: 'gone' });
  syncNow();
  await expectCof('Há uma versão mais nova: “Quiosque revista”');
  setOnline(false);
  await expectCof(/Recebida \d.*Enviar a COF precisa de internet/);
});

test('a date typed over a receipt is declared, and removing it brings the receipt back', async ({
  backend,
}) => {
  const scene = await cofScene(backend);
  await scene.send(await scene.add());
  await scene.receive();
  await open(backend, scene);
  await press('Declarar entrega');
  await expectIn('dialog', DELIVERY, 'Há um comprovante de recebimento em');
  await declare('2025-07-01');
  await expectCof(
    /a partir de 11\/07\/2025.*Vale a entrega declarada em 01\/07\/2025.*confirmado por/,
  );
  await press('Alterar a data');
  await pressInDialog('Apagar a declaração');
  await expectCof(new RegExp(`${inTenDays()}.*confirmado por Maria`));
  vi.spyOn(HTMLElement.prototype, 'clientHeight', 'get').mockReturnValue(600);
  await renderApp('/admin/leads?view=board');
  await find('button', /^Maria.*COF confirmada/);
});

test('with no version, a delivery can only be declared, which works offline', async ({
  backend,
}) => {
  await open(backend, await cofScene(backend));
  await expectSync('Sincronizado');
  expect(await buttons()).toEqual(['Declarar entrega']);
  setOnline(false);
  await press('Declarar entrega');
  await declare('2097-01-01');
  await expectText('Escolha hoje ou um dia passado.');
  await fill(labelled('Entrega da COF'), '2025-06-02');
  await expectText(/anterior à chegada do lead, em 25\/06\/2025/);
  await pressInDialog('Registrar');
  await expectCof('Entrega declarada em 02/06/2025, sem comprovante');
  await expectTimeline('Entrega declarada da COF: 02/06/2025');
  setOnline(true);
  await expect
    .poll(() => storedWork(backend))
    .toMatchObject([{ stage: 'cof', cofDate: '2025-06-02' }]);
});

test.for([
  ['has no e-mail', { data: { ...MARIA, email: '' } }, 'falta o e-mail deste lead'],
  ['opted out', { work: { optedOutAt: '2025-07-01T12:00:00.000Z' } }, 'não quer mais contato'],
])('someone who %s cannot be sent it, and the page says why', async ([, who, why], { backend }) => {
  const scene = await cofScene(backend, who);
  await scene.add();
  await open(backend, scene);
  await expectCof(why);
  expect(await buttons()).toEqual(['Declarar entrega']);
});

test('sending it from the board moves nobody, and a printed mail is not called sent', async ({
  backend,
}) => {
  const scene = await cofScene(backend, { mail: 'printed' });
  await scene.add();
  vi.spyOn(HTMLElement.prototype, 'clientHeight', 'get').mockReturnValue(600);
  await openAdmin(backend, '/admin/leads?view=board');
  await choose('Mover Maria Teste', 'Mover para COF entregue');
  await pressInDialog('Enviar a COF', DELIVERY);
  await expectIn('dialog', 'Enviar a COF', 'o lead não os receberá');
  await pressInDialog('Enviar');
  await expectText('COF liberada na página do lead');
  await press(/^Maria Teste/, await region('Novo'));
  await expectCof(/Liberada \d.*só impresso no servidor/);
  expect(screen.queryByText('Maria Teste está em COF entregue')).toBeNull();
  expect(await detail()).not.toHaveTextContent(/envio da COF por e-mail|Enviada \d/);
  expect((await storedWork(backend))[0]).not.toHaveProperty('cofDate');
});

test("when a later submission gave another e-mail, the COF goes to the record's, and only once that is checked", async ({
  backend,
}) => {
  const scene = await cofScene(backend);
  await storeLeads(backend, [lead({ ...MARIA, email: 'outra@example.com' })]);
  await scene.add();
  await open(backend, scene);
  await press('Enviar a COF');
  await expectIn('dialog', 'Enviar a COF', 'Também foi informado: outra@example.com');
  expect(await find('button', 'Enviar')).toBeDisabled();
  await click('checkbox', 'Conferi que este e-mail é do lead');
  await pressInDialog('Enviar');
  await expectCof(/Liberada \d/);
  await testSender(backend.query)();
  await expectCof(/Enviada \d/);
  expect(scene.mailbox.mails.map(({ recipients }) => recipients)).toEqual([[MARIA.email]]);
});

test('adopting another e-mail asks first, and its receipt is then questioned and can be asked for again', async ({
  backend,
}) => {
  const scene = await cofScene(backend);
  await scene.send(await scene.add());
  await scene.receive();
  await storeLeads(backend, [lead({ ...MARIA, email: 'outra@example.com' })]);
  await open(backend, scene);
  await press('Usar outra@example.com');
  await expectIn('dialog', undefined, /Qualquer pessoa pode.*deixa de abrir/);
  await pressInDialog('Usar');
  await expectCof('um e-mail que não é o do cadastro');
  await press('Reenviar a COF');
  await find('checkbox', 'Conferi que este e-mail é do lead');
});

test('correcting the phone under a pending COF says that it must be sent again', async ({
  backend,
}) => {
  const scene = await cofScene(backend);
  await scene.send(await scene.add());
  await open(backend, scene);
  await press('Corrigir dados');
  await fill(labelled(/^Telefone/, await find('dialog')), '(21) 99876-5432');
  await expectIn('dialog', undefined, 'terá de ser enviada de novo');
  await pressInDialog('Salvar');
  await expectCof('O link que foi com a COF não abre mais');
});

test("a conflict with the candidate's receipt says so", async ({ backend }) => {
  const scene = await cofScene(backend);
  await scene.send(await scene.add());
  await open(backend, scene);
  await expectSync('Sincronizado');
  setOnline(false);
  await press('Declarar entrega');
  await declare('2025-07-01');
  await expectCof('Entrega declarada');
  await scene.receive();
  setOnline(true);
  await expectText(/^O lead confirmou o recebimento da COF. Escolha o que fica/);
});

test('a join that ends a link, and the split that undoes it, say first what stays with whom', async ({
  backend,
}) => {
  const scene = await cofScene(backend);
  await scene.send(await scene.add());
  await scene.receive();
  const later = { created_at: '2025-08-01T12:00:00Z' };
  await storeLeads(backend, [
    lead({ ...MARIA, name: 'Rui Exemplo', email: 'rui@example.com' }, later),
  ]);
  await open(backend, scene);
  await press('Juntar: Rui Exemplo');
  await expectIn(
    'dialog',
    undefined,
    /mais antigo: Maria Teste.*maria@example.com.*deixam de abrir/,
  );
  await pressInDialog('Juntar');
  await press(/^Desfazer: Lead de Rui Exemplo/);
  await expectIn('dialog', undefined, /O comprovante da COF.*fica com Maria Teste/);
});

test("a meeting's invitation waits for the same check as the COF", async ({ backend }) => {
  const work = { meeting: 'scheduled', meetingDate: '2031-03-10', meetingTime: '14:00' };
  const scene = await cofScene(backend, { work });
  await storeLeads(backend, [lead({ ...MARIA, email: '' })]);
  await open(backend, scene);
  await press('Convite por e-mail');
  expect(await find('button', 'Enviar')).toBeDisabled();
  await click('checkbox', 'Conferi que este e-mail é do lead');
  await pressInDialog('Enviar');
  await expectText('Convite na fila de envio');
});

test('a COF whose e-mail was refused is not called sent', async ({ backend }) => {
  const scene = await cofScene(backend);
  scene.mailbox.answer('to', 550);
  await scene.send(await scene.add());
  await testSender(backend.query)();
  await open(backend, scene);
  await expectCof(/Liberada \d.*O e-mail não saiu. O endereço foi recusado/);
});

test('a version that a colleague has just withdrawn is refused with that reason', async ({
  backend,
}) => {
  const scene = await cofScene(backend);
  const version = await scene.add();
  await open(backend, scene);
  await press('Enviar a COF');
  await scene.withdraw(version);
  await pressInDialog('Enviar');
  await expectAlert('acaba de sair de vigor');
});

test('moving several to the COF asks for the day, and whoever has one keeps it', async ({
  backend,
}) => {
  await openInbox(backend, [
    lead({ name: 'Teste Um' }),
    lead({ name: 'Teste Dois' }, { work: { cofDate: '2025-06-26' } }),
  ]);
  await click('checkbox', /Teste Um/);
  await click('checkbox', /Teste Dois/);
  await choose('Etapa', 'COF entregue', await region('Leads selecionados'));
  await declare('2025-07-01');
  await expect
    .poll(async () => (await storedWork(backend)).map((work) => [work.stage, work.cofDate]).sort())
    .toEqual([
      ['cof', '2025-06-26'],
      ['cof', '2025-07-01'],
    ]);
});

test('a pre-contract or a fee within the ten days is questioned, and then stays as a warning', async ({
  backend,
}) => {
  await openInbox(backend, [lead(MARIA, { work: { stage: 'cof', cofDate: '2025-07-01' } })]);
  await openLead(MARIA.name);
  await fill(labelled('Pré-contrato ou taxa'), '2025-07-10');
  await expectIn('dialog', undefined, 'o contrato, o pré-contrato e qualquer taxa');
  await pressInDialog('Usar essa data');
  await expectCof('O pré-contrato ou a taxa tem data anterior a 11/07/2025');
  await fill(labelled('Pré-contrato ou taxa'), '2025-07-11');
  await expect.poll(() => storedWork(backend)).toMatchObject([{ preContractDate: '2025-07-11' }]);
  expect(within(await region('COF')).queryByText(/data anterior/)).toBeNull();
});
