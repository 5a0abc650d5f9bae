import { screen, within } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { uploadToLibrary } from '../../src/store/documents/library';
import { test } from '../support/connected';
import { png } from '../support/engine';
import { renderApp, setOnline } from '../support/render';
import {
  box,
  expectIn,
  expectItems,
  expectSync,
  expectText,
  fill,
  find,
  openAdmin,
  openSection,
  openSyncPanel,
  press,
  pressInDialog,
  region,
  save,
  syncNow,
} from '../support/screens';
import { publish, published } from '../support/site-documents';

const [STORE, PRIME] = ['content/store/hero', 'content/prime/hero'];

test("an upload's copied address counts as a use, deleting takes it off the pages, and History brings it back", async ({
  backend,
}) => {
  await openAdmin(backend, '/admin/media');
  const imageSrc = await uploadToLibrary(png(), 'Fachada');
  await expect.poll(() => published(backend, 'settings/media')).toBeDefined();
  await publish(backend, STORE, { imageSrc });
  syncNow();
  const card = (await find('heading', 'Fachada')).closest('li');
  await expectText('Em uso', card);
  const copy = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  await press('Copiar URL', card);
  await expectText('Copiado');
  await expect.poll(() => screen.queryByText('Aguardando envio')).toBeNull();
  expect(copy).toHaveBeenCalledWith(location.origin + imageSrc);

  await renderApp('/admin/content?tab=prime');
  await fill(box('URL da imagem de destaque', await region('Abertura')), copy.mock.lastCall[0]);
  await save();
  await expect.poll(() => published(backend, PRIME)).toEqual({ imageSrc });
  await openSection('Mídia');
  await press('Excluir: Fachada');
  await expectIn('dialog', undefined, /Loja: Abertura.*Prime: Abertura/s);
  await pressInDialog('Excluir');
  await expect.poll(() => published(backend, STORE)).toEqual({ imageSrc: '' });
  expect(await published(backend, PRIME)).toEqual({ imageSrc: '' });

  await renderApp('/admin/content?tab=store');
  await press('Histórico: Loja: Abertura', await region('Abertura'));
  await expectItems('dialog', undefined, [/Igual à atual/, /por script/, /Versão original/]);
  await press(/Restaurar/, within(await find('dialog')).getAllByRole('listitem')[1]);
  await expect.poll(() => published(backend, STORE)).toEqual({ imageSrc });
});

test('a picture discarded before it is sent takes its edit along', async ({ backend }) => {
  setOnline(false);
  await openAdmin(backend, '/admin/media');
  await uploadToLibrary(png(), 'Fachada');
  await expectSync('Offline · 2 pendentes');
  const panel = await openSyncPanel();
  await expectItems('dialog', 'Sincronização', [/Aguardando o envio da imagem\./, /Fachada/]);
  await press('Descartar: Fachada', panel);
  await pressInDialog('Descartar', /^Descartar/);
  await press('Fechar', panel);
  await expectSync('Offline');
});
