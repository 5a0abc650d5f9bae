import { fireEvent, screen } from '@testing-library/react';
import { expect } from 'vitest';
import { pdf, sha256 } from '../support/cof';
import { cofScene } from '../support/cof-scene';
import { test } from '../support/connected';
import {
  box,
  downloaded,
  expectAlert,
  expectIn,
  expectItems,
  expectText,
  expireToken,
  fill,
  find,
  labelled,
  openAdmin,
  press,
  pressInDialog,
  select,
} from '../support/screens';

const versions = (backend) =>
  backend.query('select name, model, file_name, sha256 from private.cof_versions');

async function pick(bytes, name) {
  const input = (await find('dialog')).querySelector('input[type=file]');
  fireEvent.change(input, { target: { files: [new File([bytes], name)] } });
}

async function openUpload(backend) {
  await openAdmin(backend, '/admin/team');
  await press('Nova versão');
}

test('a file that is empty, too large or no PDF is refused with its cause', async ({ backend }) => {
  await openUpload(backend);
  await expectText('Um PDF de até 25 MB.');
  await pick('', 'vazio.pdf');
  await expectAlert('“vazio.pdf” está vazio');
  await pick(Buffer.alloc(25 * 2 ** 20 + 1, pdf()), 'grande.pdf');
  await expectAlert(/“grande.pdf” tem 25,1\sMB, e o limite é de 25 MB/);
  await pick('PK texto do Word', 'falso.pdf');
  await expectAlert('“falso.pdf” não é um PDF');
  await pressInDialog('Pôr em vigor');
  expect(await backend.query('select from storage.objects')).toEqual([]);
});

test('an upload whose replies are lost leaves one file and one version, however often it is tried', async ({
  backend,
  network,
}) => {
  await openUpload(backend);
  await pick(pdf(), 'Circular de expansão nº 1.pdf'.normalize('NFD'));
  await expectText('Circular de expansão nº 1.pdf'.normalize('NFD'));
  expect((await box('Nome da versão')).value).toMatch(/^COF de \d\d\/\d\d\/\d{4}$/);
  await fill(box('Nome da versão'), 'COF Loja');
  await select(labelled('Vale para'), 'Loja');
  for (const path of ['object/cof', 'add_cof']) {
    network.intercept(path, async (next) => {
      await next();
      throw new TypeError('Failed to fetch');
    });
    await pressInDialog('Pôr em vigor');
    await expectAlert('Sem resposta do servidor');
  }
  const hold = network.holdReplies('list_cofs');
  await pressInDialog('Pôr em vigor');
  expect(await find('button', 'Enviando...')).toBeDisabled();
  hold.release();

  await expectItems('list', 'Em vigor', [/^COF Loja Em vigorLoja · Nenhum comprovante/]);
  expect(await versions(backend)).toEqual([
    {
      name: 'COF Loja',
      model: 'store',
      file_name: 'Circular de expansão nº 1.pdf',
      sha256: sha256(pdf()),
    },
  ]);
  expect(await backend.query('select from storage.objects')).toHaveLength(1);
});

test('a replaced version keeps its receipts and its file, and a withdrawn file can be put in force again', async ({
  backend,
}) => {
  const scene = await cofScene(backend);
  await scene.send(await scene.add({ name: 'Primeira' }));
  await scene.receive();
  await openUpload(backend);
  await expectText(/^Substitui “Primeira”/);
  await pick(pdf('Segunda'), 'Segunda.pdf');
  await expectText('Segunda.pdf');
  await fill(box('Nome da versão'), 'Segunda');
  await pressInDialog('Pôr em vigor');
  fireEvent.click(await screen.findByText('Versões anteriores (1)'));
  await expectItems('list', 'Versões anteriores (1)', [/^Primeira Substituída.*1 comprovante/]);
  await expireToken(backend);
  expect(await downloaded(() => press('Baixar Primeira'))).toBe(pdf('Primeira').toString());

  await press('Retirar Segunda');
  await expectIn('dialog', undefined, 'ainda não confirmou não poderá mais baixá-la');
  await pressInDialog('Retirar');
  await expectIn('region', 'COF', 'Nenhuma versão em vigor');
  await press('Nova versão');
  await pick(pdf('Segunda'), 'De volta.pdf');
  await expectText('De volta.pdf');
  await pressInDialog('Pôr em vigor');
  await expectItems('list', 'Em vigor', [/^COF de /]);
});
