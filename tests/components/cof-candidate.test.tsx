import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { addDays, dayOf, formatDay } from '../../src/domain/formats/time';
import { CandidatePage } from '../../src/features/candidate/candidate-page';
import { CPF, pdf, sha256 } from '../support/cof';
import { cofScene } from '../support/cof-scene';
import { test } from '../support/connected';
import {
  box,
  click,
  deviceContents,
  downloaded,
  expectAlert,
  expectIn,
  expectText,
  fill,
  find,
  press,
} from '../support/screens';

const CARD = /^Circular de Oferta de Franquia/;
const SHEET = 'Comprovante de recebimento da COF';
const expectCard = (text) => expectIn('region', CARD, text);
const receipts = (backend) => backend.query('select name, cpf from private.cof_receipts');
const lose = async (next) => {
  await next();
  throw new TypeError('Failed to fetch');
};

/** The page of someone who has been sent "COF 2027". */
async function openSent(backend, options) {
  const scene = await cofScene(backend, options);
  const version = await scene.add();
  await scene.send(version);
  const link = await scene.link();
  function reopen() {
    cleanup();
    history.replaceState(null, '', link);
    render(<CandidatePage mark={null} />);
  }
  reopen();
  return { ...scene, version, reopen };
}

async function typeCode(code) {
  await fill(box('Código de 6 dígitos'), code);
  await press('Confirmar código');
}

async function prove(scene) {
  await press('Receber código');
  await box('Código de 6 dígitos');
  await typeCode(await scene.lastCode());
  await find('button', 'Baixar a COF');
}

const save = (button = 'Baixar a COF') => downloaded(() => press(button));

async function sign() {
  await fill(box('Nome completo'), ' Maria  da Conceição Teste ');
  await fill(box('CPF'), CPF.replace(/\D/g, ''));
  await click('checkbox', /^Declaro que recebi/);
}

test('a candidate goes through the three steps with a reload after each, and gets one receipt for the file that they saved', async ({
  backend,
}) => {
  const scene = await openSent(backend);
  await expectCard('m***@example.com');
  await press('Receber código');
  expect(await find('button', /^Pedir outro código em \d+ s$/)).toBeDisabled();
  scene.reopen();
  await typeCode((await scene.lastCode()).replace(/(...)(...)/, ' $1 $2 '));
  await find('button', 'Baixar a COF');
  scene.reopen();
  const saved = await save();
  scene.reopen();
  await sign();
  expect(await box('CPF')).toHaveValue(CPF);
  expect(await deviceContents()).not.toMatch(/Maria|123\.?456|example\.com/);
  const button = await find('button', 'Confirmar recebimento');
  fireEvent.click(button);
  fireEvent.click(button);

  await expectCard(`assinar ou pagar ${formatDay(addDays(dayOf(Date.now()), 10), 'pt')}`);
  expect(await receipts(backend)).toEqual([
    { name: 'Maria da Conceição Teste', cpf: '12345678909' },
  ]);
  expect(sessionStorage.getItem('vitrine:cof')).toBeNull();
  scene.reopen();
  expect(await save('Baixar a COF de novo')).toBe(saved);
  await press('Ver comprovante');
  for (const text of [sha256(saved), '***.456.789-**', 'Brasília', 'Enviado a este e-mail'])
    await expectIn('dialog', SHEET, text);
});

test('a code whose e-mail failed is not said to be in the spam folder', async ({ backend }) => {
  const scene = await openSent(backend);
  await press('Receber código');
  await expectCard('caixa de spam');
  await backend.query(`update private.deliveries set error = 'refused' where event = 'mail.code'`);
  scene.reopen();
  await expectCard('Não conseguimos enviar o código para m***@example.com');
});

test('each refusal of a code is said in plain words', async ({ backend }) => {
  const scene = await openSent(backend);
  await press('Receber código');
  await typeCode('123');
  await expectText('Digite os 6 números do código.');
  const code = await scene.lastCode();
  await backend.query('update private.cof_sendings set code_tries = 3');
  await typeCode(code === '000000' ? '111111' : '000000');
  await expectText('Código incorreto. Resta 1 tentativa.');
  await press('Confirmar código');
  await expectText(/muitas tentativas/);

  await backend.query(
    `update private.cof_sendings set code_times = array_fill(now() - interval '1 hour', array[5])`,
  );
  scene.reopen();
  await typeCode(code);
  await expectText('Este código venceu. Peça um novo.');
  await press('Pedir outro código');
  await expectAlert('já pediu muitos códigos');
});

test('a download that fails or is cut short does not open the last step', async ({
  backend,
  network,
}) => {
  await prove(await openSent(backend));
  network.intercept('candidate/cof', lose);
  await press('Baixar a COF');
  await expectAlert('Sem resposta do servidor');
  network.intercept(
    'candidate/cof',
    async (next) => new Response((await (await next()).text()).slice(0, -3)),
  );
  await press('Baixar a COF');
  await expectAlert('não chegou inteiro');
  expect(screen.queryByLabelText('CPF')).toBeNull();
  network.intercept();
  expect(await save()).toBe(pdf('COF 2027').toString());
  await box('CPF');
});

test('the confirmation needs a full name, a CPF and a tick, and survives an expired pass and a lost reply', async ({
  backend,
  network,
}) => {
  const scene = await openSent(backend);
  await prove(scene);
  await save();
  await fill(box('Nome completo'), 'Maria');
  await fill(box('CPF'), '123.456.789-00');
  await press('Confirmar recebimento');
  await expectCard(/nome e sobrenome.*CPF não é válido.*Marque a declaração/);
  expect(await box('Nome completo')).toHaveFocus();

  await sign();
  await backend.query(
    `update private.cof_sendings set verified_at = now() - interval '25 hours', code_times = '{}'`,
  );
  await press('Confirmar recebimento');
  await expectAlert('Sua verificação venceu');
  await prove(scene);
  await save();
  expect(await box('CPF')).toHaveValue(CPF);

  await click('checkbox', /^Declaro que recebi/);
  network.intercept('confirm_cof', lose);
  await press('Confirmar recebimento');
  await expectCard('Recebimento confirmado');
  expect(screen.queryByText(/foi retirada/)).toBeNull();
  expect(await receipts(backend)).toHaveLength(1);
});

test('a version that is replaced or withdrawn half way says so, and is not confirmed', async ({
  backend,
}) => {
  const scene = await openSent(backend);
  await prove(scene);
  await save();
  await sign();
  const second = await scene.add({ name: 'COF revista' });
  await scene.send(second);
  await press('Confirmar recebimento');
  await expectCard(/“COF revista”.*“COF 2027” foi substituída/);

  await prove(scene);
  await scene.withdraw(second);
  await press('Baixar a COF');
  await expectCard('foi retirada');
  scene.reopen();
  await expectCard('foi retirada');
  expect(await receipts(backend)).toEqual([]);
});

test('a code that was only printed is never said to be e-mailed, and an earlier receipt stays when a new version comes', async ({
  backend,
}) => {
  const scene = await openSent(backend, { mail: 'printed' });
  await expectCard('o código é impresso no servidor');
  await scene.receive();
  await scene.send(await scene.add({ name: 'COF revista' }));
  scene.reopen();
  await find('button', 'Receber código');
  await expectCard(/Primeiro dia para assinar.*recomeçam quando confirmar a nova versão/);
  fireEvent.click(await screen.findByText('Versões recebidas antes (1)'));
  await press('Ver comprovante');
  await expectIn('dialog', SHEET, 'Não foi enviado por e-mail');
  const print = vi.fn();
  vi.stubGlobal('print', print);
  await press('Imprimir ou salvar em PDF');
  expect(print).toHaveBeenCalledOnce();
});
