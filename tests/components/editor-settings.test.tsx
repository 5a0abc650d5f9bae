import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, vi } from 'vitest';
import { contactForm } from '../../src/domain/site/content/contact-form';
import { test } from '../support/connected';
import { renderApp, setOnline } from '../support/render';
import {
  box,
  chooseFromAccountMenu,
  click,
  expectAlert,
  expectIn,
  expectText,
  fill,
  find,
  inEnglish,
  labelled,
  muteConsole,
  openAdmin,
  press,
  region,
  save,
  select,
} from '../support/screens';
import { publish, published } from '../support/site-documents';
import { sendLead } from '../support/visitor';

const CRM = 'https://crm.example.com/leads';

test('testing a webhook explains each failure, then sends a test lead', async ({
  backend,
  network,
}) => {
  await openAdmin(backend, '/admin/forms');
  expect(await box('URL do webhook')).not.toBeVisible();
  await userEvent.click(screen.getByText('Webhook enviado pelos aparelhos'));
  await fill(box('URL do webhook'), CRM);
  network.intercept(CRM, () => new Response(null, { status: 500 }));
  await press('Testar webhook');
  await expectAlert('erro 500');
  network.intercept(
    CRM,
    (_, { redirect }) => new Response(null, { status: redirect === 'manual' ? 302 : 200 }),
  );
  await press('Testar webhook');
  await expectAlert('redirecionamento');
  setOnline(false);
  await press('Testar webhook');
  await expectAlert('sem internet');

  setOnline(true);
  network.intercept();
  await press('Testar webhook');
  await expectText(/O webhook aceitou o lead de teste\./);
  expect(network.received(CRM)).toMatchObject([{ name: 'Visitante Teste', test: true }]);
});

test('the public form follows the labels, rules, message and webhook that were saved', async ({
  backend,
  network,
}) => {
  await openAdmin(backend, '/admin/forms');
  await fill(box('URL do webhook'), CRM);
  await press(/^Cidade/);
  await fill(box('Rótulo'), 'Município');
  await click('switch', 'Obrigatório');
  await fill(box('Mensagem de sucesso'), 'Ligamos <b>hoje</b>.');
  await save();

  await renderApp('/');
  expect(await labelled(/Município/)).toBeVisible();
  await sendLead({ name: 'Visitante Dois', city: '' });
  await expectText('Ligamos <b>hoje</b>.');
  await expect.poll(() => network.received(CRM)).toMatchObject([{ name: 'Visitante Dois' }]);
});

test("the history of the form's fields leaves its webhook alone", async ({ backend }) => {
  const [name, ...others] = contactForm.defaults.fields;
  await publish(backend, contactForm.key, {
    webhookUrl: CRM,
    fields: [{ ...name, label: 'Quem' }, ...others],
  });
  await openAdmin(backend, '/admin/forms');
  await press(/Histórico/, (await find('button', /^Quem/)).closest('section'));
  await press(/Restaurar/, (await screen.findByText('Versão original')).closest('li'));
  await expect
    .poll(() => published(backend, contactForm.key))
    .toEqual({ webhookUrl: CRM, fields: contactForm.defaults.fields });
});

test('styles are read as people type them, and only sound ones are saved', async ({ backend }) => {
  await openAdmin(backend, '/admin/content?doc=styles/colors');
  await fill(box('Primária'), '70C');
  await select(labelled('Fonte dos títulos'), 'Lora');
  expect(await box('Primária')).toHaveValue('#7700cc');

  await fill(box('Texto'), '#ccc');
  expect(await box('Texto')).toHaveValue('#ccc');
  await expectText(/Contraste baixo entre texto e fundo/);
  await fill(box('Fundo'), 'red;}body{display:none');
  await press('Salvar estilos');
  await expect.poll(() => box('Fundo')).toHaveAccessibleDescription('Use uma cor como #0ea5e9.');

  await fill(box('Fundo'), 'fff');
  await save();
  await expect
    .poll(() => published(backend, 'styles/colors'))
    .toEqual({ primary: '#7700cc', text: '#cccccc' });
});

test.for([
  ['content', 'Title', 'Save All Changes', 'Error saving content', 'Content saved'],
  ['forms', 'Submit button text', 'Save Form Settings', 'Error saving', 'Form saved'],
  ['styling', 'Accent', 'Save Styles', 'Error saving styles', 'Styles saved'],
])(
  'in English, the %s screen keeps its draft when the store fails, and says so',
  async ([path, label, button, failed, saved], { backend }) => {
    inEnglish();
    muteConsole();
    await openAdmin(backend, `/admin/${path}`);
    const [field] = await screen.findAllByRole('textbox', { name: label });
    await fill(field, '#123456');
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('The disk is full', 'QuotaExceededError');
    });
    await press(button);
    await expectText(failed);
    await expectText(/This device is out of space/);
    await expectText('Unsaved changes');

    put.mockRestore();
    await press(button);
    await expectText(saved);
    expect(field).toHaveValue('#123456');
  },
);

test('signing out warns of unsaved changes', async ({ backend }) => {
  inEnglish();
  await openAdmin(backend, '/admin/styling');
  await fill(box('Accent'), '#654321');
  await chooseFromAccountMenu('Sign out');
  await expectIn('dialog', undefined, 'This screen has unsaved changes.');
});

test('adding a picture by URL needs a name and a safe address', async ({ backend }) => {
  await openAdmin(backend, '/admin/media');
  await fill(box('URL da imagem'), 'javascript:alert(1)');
  await press('Adicionar imagem');
  await expectText('Faltam informações');
  expect(await box('URL da imagem')).toHaveAccessibleDescription(/comece com https:/);
  await fill(box('URL da imagem'), '/art/logo.svg');
  await fill(box('Nome'), 'Símbolo');
  await press('Adicionar imagem');
  const library = await region('Imagens');
  await expectText('Símbolo', library);
  expect(within(library).getAllByRole('listitem')).toHaveLength(5);
});
