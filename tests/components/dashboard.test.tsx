import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';
import { adoptOlderEntriesIfAny } from '../../src/app/older-entries';
import { test } from '../support/connected';
import { insertLeads } from '../support/leads';
import { setOnline } from '../support/render';
import {
  click,
  deviceContents,
  downloaded,
  expectAlert,
  expectIn,
  expectItems,
  expectSync,
  expectText,
  fill,
  find,
  inEnglish,
  labelled,
  muteConsole,
  openAdmin,
  press,
  pressInDialog,
  region,
  textsOf,
} from '../support/screens';
import { publish, published } from '../support/site-documents';
import { storedLeads, submission } from '../support/submissions';

const logoText = async (backend) => (await published(backend, 'settings/logo'))?.text;

test("an older site's entries become a queued lead, and a restore point that loads as an edit", async ({
  backend,
}) => {
  inEnglish();
  muteConsole();
  localStorage.setItem('siteSettings', JSON.stringify({ logo: { text: 'Marca Antiga' } }));
  localStorage.setItem('siteStyles', '{"colors":');
  localStorage.setItem('formSubmissions', JSON.stringify([{ name: '<b>Visitante Teste</b>' }]));
  await adoptOlderEntriesIfAny();
  await expect.poll(() => storedLeads(backend)).toHaveLength(1);
  await openAdmin(backend, '/admin');
  await find('link', '<b>Visitante Teste</b>');
  await expectText(/unreadable .*\(siteStyles\)/);
  await expectItems('list', 'Figures', [
    /^Total Pages\d+$/,
    /^Content Sections\d+$/,
    /^Form Fields9$/,
    /^Form Submissions1$/,
  ]);

  await press('Load Saved Data');
  await expectIn('dialog', undefined, /The change syncs.*back to its default/);
  await pressInDialog('Replace');
  await expectText('Data loaded');
  await expect.poll(() => logoText(backend)).toBe('Marca Antiga');
  await press('Save All Data');
  await expectText('All data saved');
  const point = JSON.parse(localStorage.getItem('siteData'));
  expect(point.settings.logo.text).toBe('Marca Antiga');
  expect(point.forms.contact.settings.submitButtonText).toBe('Quero ser um franqueado');
});

test('a reset spares the submissions, a bad file names its fault, and a good one is restored', async ({
  backend,
}) => {
  inEnglish();
  await insertLeads(backend, 1);
  await publish(backend, 'settings/logo', { text: 'Marca Antiga' });
  await openAdmin(backend, '/admin');
  await screen.findAllByText('Marca Antiga');
  const card = await region('Site Data Management');
  await press('Save All Data', card);
  await expectText('All data saved');
  const file = await downloaded(() => press('Download file', card));

  await press('Reset All Data', card);
  await pressInDialog('Reset All Data', /reset all site data/);
  await expectText('Data reset');
  await expect.poll(() => logoText(backend)).toBe('Cota Clara');
  expect(await find('button', 'Load Saved Data', card)).toBeDisabled();
  expect(await storedLeads(backend)).toMatchObject([{ deleted_at: null }]);

  const restore = (text) =>
    userEvent.upload(
      card.querySelector('[type=file]'),
      new File([text], 'site.json', { type: 'application/json' }),
    );
  await restore(file.slice(0, 500));
  await expectAlert('incomplete or damaged');
  await restore(file.replace('"facebook": ""', '"facebook": "javascript:alert(1)"'));
  await expectAlert('Social links › Facebook: Use an address');
  expect(await logoText(backend)).toBe('Cota Clara');
  await restore(file);
  await pressInDialog('Replace');
  await expect.poll(() => logoText(backend)).toBe('Marca Antiga');
});

test('Load takes the restore point that another tab has just saved', async ({ backend }) => {
  inEnglish();
  await openAdmin(backend, '/admin');
  await press('Save All Data');
  await expectText('All data saved');
  localStorage.setItem(
    'siteData',
    localStorage.getItem('siteData').replaceAll('Cota Clara', 'Outra Aba'),
  );
  await press('Load Saved Data');
  await pressInDialog('Replace');
  await expect.poll(() => logoText(backend)).toBe('Outra Aba');
});

test('a checklist item links to its fix, and leaves once fixed', async ({ backend }) => {
  inEnglish();
  const { router } = await openAdmin(backend, '/admin');
  const partners = (await screen.findByText(/1,400 partners/)).closest('li');
  await click('link', /Network figures/, partners);
  await expect.poll(() => labelled('Franchisees')).toHaveFocus();
  await fill(document.activeElement, '1400');
  await press('Save All Changes');
  await expectText('Content saved');
  router.history.back();
  await click('heading', 'Before going live');
  await expectText(/The cheapest model shows the highest revenue/);
  await expect.poll(() => screen.queryByText(/1,400 partners/)).toBeNull();
});

test('clearing offline spares a new lead, and an erased one stays gone', async ({ backend }) => {
  const replayed = submission({ name: 'Visitante Apagado' });
  const submit = () => backend.client().rpc('submit_forms', { batch: JSON.stringify([replayed]) });
  await submit();
  await insertLeads(backend, 2);
  await openAdmin(backend, '/admin');
  await expectIn('main', undefined, /Leads recebidos3(?!\d)/);
  await expectSync('Sincronizado');

  setOnline(false);
  await press('Limpar todos os leads');
  await expectIn('dialog', undefined, 'restaurados por 30 dias');
  await pressInDialog('Mover para a lixeira');
  await expectText('Nenhum lead ainda');
  await expectSync('Offline · 3 pendentes');
  await insertLeads(backend, 1, 3);
  await backend.query('delete from public.form_submissions where id = $1', [replayed.id]);
  expect((await submit()).error).toBeNull();

  setOnline(true);
  await expectSync('Sincronizado');
  await expect
    .poll(() => textsOf('link', screen.getByRole('table', { name: 'Leads recebidos' })))
    .toEqual(['Visitante Teste 3']);
  const rows = (await storedLeads(backend)).map((row) => [row.data.name, row.deleted_at !== null]);
  expect(Object.fromEntries(rows)).toEqual({
    'Visitante Teste 1': true,
    'Visitante Teste 2': true,
    'Visitante Teste 3': false,
  });
  expect(await deviceContents()).not.toContain('Visitante Apagado');
});
