import { screen } from '@testing-library/react';
import { expect } from 'vitest';
import { playbookOf } from '../../src/domain/pipeline/playbook';
import { test } from '../support/connected';
import { expectText, fill, labelled, openAdmin, press, pressInDialog } from '../support/screens';

const saved = async (backend) =>
  (await backend.query('select whatsapp_template, playbook from sync_state'))[0];
const byColleague = (backend, playbook) =>
  backend.query('update sync_state set playbook = $1', [playbook]);
const expectSaved = () =>
  expect.poll(() => screen.queryByRole('button', { name: 'Salvar alterações' })).toBeNull();

test('a cadence is saved once its mistakes are mended, and a failed save loses nothing', async ({
  backend,
  network,
}) => {
  await openAdmin(backend, '/admin/team');
  await expectText('5 tentativas em 11 dias úteis');
  await press('Remover a 2ª tentativa');
  await press('Adicionar tentativa');
  await fill(labelled('Dias úteis até a 5ª tentativa'), '0');
  await fill(labelled('Primeira mensagem'), 'Oi, até {quando}');
  await press('Salvar alterações');
  await expectText('Use um número inteiro de 1 a 60.');
  await expectText(/^\{quando\} não é preenchido nesta mensagem/);
  expect(document.activeElement).toBe(await labelled('Dias úteis até a 5ª tentativa'));

  await fill(labelled('Dias úteis até a 5ª tentativa'), '10');
  await fill(labelled('Mensagem da 5ª tentativa'), ' Última, {Nome} ');
  await fill(labelled('Primeira mensagem'), 'Oi, {nome}');
  network.intercept('save_team_settings', () => Promise.reject(new TypeError('Failed to fetch')));
  await press('Salvar alterações');
  await expectText(/Esta ação precisa de internet/);
  network.intercept();
  await press('Salvar alterações');
  await expectSaved();
  const cadence = [...playbookOf().cadence.slice(1), { days: 10, message: 'Última, {Nome}' }];
  expect(await saved(backend)).toEqual({
    whatsapp_template: 'Oi, {nome}',
    playbook: { cadence, messages: {} },
  });
});

test("a colleague's change stays, and is replaced only after asking", async ({ backend }) => {
  await openAdmin(backend, '/admin/team');
  await fill(labelled('Em Reunião'), 'Minha');
  const cadence = [{ days: 3, message: 'Da colega' }];
  await byColleague(backend, { cadence, messages: { meeting: 'Dela', cof: 'Dela' } });
  await press('Salvar alterações');
  await expectText(/alguém também alterou: Em Reunião\./);
  await pressInDialog('Continuar editando');
  expect((await saved(backend)).playbook.messages.meeting).toBe('Dela');

  await press('Salvar alterações');
  await pressInDialog('Substituir');
  await expectSaved();
  expect((await saved(backend)).playbook).toEqual({
    cadence,
    messages: { meeting: 'Minha', cof: 'Dela' },
  });
  await expectText('2 tentativas em 3 dias úteis');
});
