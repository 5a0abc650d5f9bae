import { fireEvent, screen, within } from '@testing-library/react';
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
  await expectItems('dialog', 'Sincronização', [/Aguardando o envio do arquivo\./, /Fachada/]);
  await press('Descartar: Fachada', panel);
  await pressInDialog('Descartar', /^Descartar/);
  await press('Fechar', panel);
  await expectSync('Offline');
});

const pdfFile = (name, size = 2 ** 20, type = 'application/pdf') =>
  new File(['%PDF-1.4\n'.padEnd(size)], name, { type });
const choose = async (label, file) =>
  fireEvent.change(await screen.findByLabelText(label), { target: { files: [file] } });

test('a PDF chosen offline becomes the presentation, is offered for no picture, and leaves with its link', async ({
  backend,
}) => {
  const presentation = async () =>
    (await published(backend, 'settings/confirmation'))?.presentationUrl;
  await openAdmin(backend, '/admin/content?doc=settings/confirmation');
  setOnline(false);
  await press('Escolher: Apresentação para baixar');
  await choose('Enviar PDF', new File(['<html>'], 'falso.pdf', { type: 'application/pdf' }));
  await expectText(/“falso.pdf” não é um PDF/);
  await choose('Enviar PDF', pdfFile('grande.pdf', 25 * 2 ** 20 + 1));
  await expectText(/“grande.pdf” passa do limite de 25 MB/);
  await choose('Enviar PDF', pdfFile('Apresentação 2027.bin', 3 * 2 ** 20, ''));
  await expectText('Apresentação 2027');
  await save();
  await openSection('Mídia');
  const row = (await screen.findByText('Apresentação 2027')).closest('li');
  await expectText('Aguardando envio', row);
  await expectText('Em uso', row);
  expect(within(row).queryByRole('link')).toBeNull();

  setOnline(true);
  await expect.poll(presentation).toMatch(/\/media\/[\w-]+\.pdf$/);
  const link = await find('link', 'Abrir: Apresentação 2027');
  expect(link).toHaveAttribute('href', await presentation());
  const served = await backend.fetch(link.href);
  expect(served.headers.get('content-type')).toBe('application/pdf');
  expect((await served.arrayBuffer()).byteLength).toBe(3 * 2 ** 20);

  await renderApp('/admin/content?tab=store');
  await press(/^Escolher/, await region('Abertura'));
  await choose('Enviar imagem', pdfFile('foto.png', 100, 'image/png'));
  await expectText(/“foto.png” é um PDF/);
  expect(screen.queryByText('Apresentação 2027')).toBeNull();

  await renderApp('/admin/media');
  await press('Excluir: Apresentação 2027');
  await expectIn('dialog', undefined, /Depois do envio › Apresentação para baixar/);
  await pressInDialog('Excluir');
  await expect.poll(presentation).toBe('');
  expect((await published(backend, 'settings/media')).pdfs).toEqual([]);
});
