import { cleanup, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, describe, expect, vi } from 'vitest';
import { writeVersionedFile } from '../../src/domain/formats/versioned-file';
import { contactForm } from '../../src/domain/site/content/contact-form';
import { events } from '../../src/domain/site/content/events';
import { SITE_DATA_FILE, toSiteData } from '../../src/domain/site/content/site-data';
import { campaignFrom } from '../../src/domain/site/pages/copying';
import { HOME } from '../../src/domain/site/pages/pages';
import { saveDraft } from '../../src/store/documents/drafts';
import { FormDialog } from '../../src/ui/form-dialog';
import { test } from '../support/connected';
import { renderApp, renderComponent, setOnline } from '../support/render';
import {
  box,
  chooseFromAccountMenu,
  click,
  deviceContents,
  expectIn,
  expectSync,
  expectText,
  failOnConsoleErrors,
  fill,
  find,
  openAdmin,
  openSection,
  openSyncPanel,
  press,
  pressInDialog,
  region,
  save,
} from '../support/screens';
import { publish, published } from '../support/site-documents';

beforeEach(failOnConsoleErrors);

const CRM = 'https://crm.example.com/leads';
const HERO = 'content/home/hero';
const [SAMPLE] = events.defaults.items;
const FAIR = { ...SAMPLE, id: 'next', name: 'Feira Nova', slug: 'feira-nova' };
const FAIRS = `/admin/stand?fair=${FAIR.id}&tab=settings`;

async function openAsMarketing(backend, path) {
  const user = await backend.createUser({ email: 'marketing@example.com', role: 'marketing' });
  await openAdmin(backend, path, user);
  await expectSync('Sincronizado');
}

const heroTitle = async () => box('Título', await region('Abertura'));

test('Enter publishes nothing, and the draft of a campaign opens on that campaign', async ({
  backend,
}) => {
  await openAdmin(backend, '/admin/content');
  await press('Criar campanha');
  await userEvent.type(await box('Nome'), 'Natal{Enter}');
  await region('Natal');
  await userEvent.type(await heroTitle(), '!{Enter}');
  await press('Salvar rascunho');
  await expectText('Rascunho salvo, não publicado');
  await expectSync('Sincronizado');
  expect(await backend.query('select from site_content')).toEqual([]);

  await press('Sair do rascunho');
  await renderApp('/admin/content');
  await press(/^Abrir: .*Natal/);
  await region('Natal');
});

test('a dialog that destroys is submitted by its button, and never by Enter', async () => {
  const onSubmit = vi.fn();
  await renderComponent(
    <FormDialog destructive title="Remover?" submitLabel="Remover" onSubmit={onSubmit}>
      <input aria-label="Motivo" />
    </FormDialog>,
  );
  await userEvent.type(await box('Motivo'), '{Enter}');
  expect(onSubmit).not.toHaveBeenCalled();
  await press('Remover');
  expect(onSubmit).toHaveBeenCalledOnce();
});

describe('taking a page down gives one warning', () => {
  const WARNING = /A feira “Feira Nova” sai do ar/;

  test('to marketing, whose device holds no bookings', async ({ backend }) => {
    await publish(backend, events.key, { items: [SAMPLE, FAIR] });
    await openAsMarketing(backend, FAIRS);
    await press('Remover: Feira Nova');
    await save(WARNING);
  });

  test('in History, where a no changes nothing', async ({ backend }) => {
    await publish(backend, events.key, { items: [SAMPLE, FAIR] });
    await openAdmin(backend, FAIRS);
    await press('Histórico: Feiras e eventos');
    await press('Restaurar: Versão original');
    await expectIn('dialog', 'Publicar mesmo assim?', WARNING);
    await pressInDialog('Cancelar', 'Publicar mesmo assim?');
    await pressInDialog('Fechar');
    await expectSync('Sincronizado');
    expect((await published(backend, events.key)).items).toHaveLength(2);
  });

  test("when one's own side of a conflict wins", async ({ backend }) => {
    await publish(backend, events.key, { items: [SAMPLE, FAIR] });
    await openAdmin(backend, FAIRS);
    await expectSync('Sincronizado');
    setOnline(false);
    await press('Remover: Feira Nova');
    await save(WARNING);
    await publish(backend, events.key, { items: [SAMPLE, { ...FAIR, stand: 'B1' }] });
    setOnline(true);
    await expectSync('Conflito');
    await press('Manter a minha', await openSyncPanel());
    await expectIn('dialog', 'Publicar mesmo assim?', WARNING);
  });

  test('for a file that is older than a campaign, and for a reset', async ({ backend }) => {
    const file = writeVersionedFile(SITE_DATA_FILE, toSiteData({}, '2026-01-01T12:00:00.000Z'));
    for (const [key, values] of Object.entries(campaignFrom({}, HOME, 'Natal')[1]))
      await publish(backend, key, values);
    await openAdmin(backend, '/admin');
    await expectSync('Sincronizado');
    const card = await region('Gerenciamento dos dados do site');
    await userEvent.upload(card.querySelector('[type=file]'), new File([file], 'site.json'));
    await expectIn('dialog', /Substituir/, '“Natal” sai do ar');
    await pressInDialog('Cancelar');
    await press('Redefinir todos os dados');
    await expectIn('dialog', /redefinir/, '“Natal” sai do ar');
  });
});

describe('marketing', () => {
  test("restores a version, and the admin's webhooks stay", async ({ backend }) => {
    await publish(backend, contactForm.key, { webhookUrl: CRM, submitButtonText: 'Outro' });
    await publish(backend, events.key, { items: [{ ...SAMPLE, stand: 'B1', webhookUrl: CRM }] });
    await openAsMarketing(backend, FAIRS);
    await press('Histórico: Feiras e eventos');
    await expectText('Os campos que só um administrador altera ficam como estão.');
    await press('Restaurar: Versão original');
    await expect
      .poll(() => published(backend, events.key))
      .toMatchObject({ items: [{ stand: SAMPLE.stand, webhookUrl: CRM }] });

    await renderApp('/admin/forms');
    await press(/^Histórico/, await region('Configurações do formulário'));
    await press('Restaurar: Versão original');
    await expect
      .poll(() => published(backend, contactForm.key))
      .toEqual({ webhookUrl: CRM, submitButtonText: contactForm.defaults.submitButtonText });
  });

  test('is told at once that a draft with a webhook needs an admin', async ({ backend }) => {
    await openAsMarketing(backend, '/admin/forms');
    const { key } = contactForm;
    await saveDraft({ [key]: { key, seen: { webhookUrl: '' }, values: { webhookUrl: CRM } } });
    await press('Abrir: Formulário de contato');
    await press('Publicar rascunho');
    await expectText('Só um administrador pode publicá-lo.');
    await expectText('Rascunho salvo, não publicado');
  });
});

test("a draft's picture is in use, and shows as a picture among its changes", async ({
  backend,
}) => {
  const url = '/art/fair.svg?segredo';
  await publish(backend, 'settings/media', { items: [{ id: '1', url, name: 'Nova', alt: '' }] });
  await openAdmin(backend, '/admin/media');
  await find('heading', 'Nova');
  expect(screen.queryByText('Em uso')).toBeNull();
  await saveDraft({ [HERO]: { key: HERO, seen: { imageSrc: '' }, values: { imageSrc: url } } });
  await expectText('Em uso');

  await renderApp('/admin/content');
  await press('Abrir: Principal');
  await press('Ver alterações');
  const changes = await find('dialog', 'O que este rascunho muda');
  expect(within(changes).getByAltText('No rascunho')).toHaveAttribute('src', url);
  expect(changes).not.toHaveTextContent('/art/');
});

describe('typing whose tab was closed', () => {
  async function typeAndClose(backend) {
    await openAdmin(backend, '/admin/content?tab=office');
    await fill(heroTitle(), 'Quase pronto');
    await expectText('Alterações não salvas');
    cleanup();
    sessionStorage.clear();
    await renderApp('/admin/content');
    await expectText(/Você deixou alterações não salvas/);
  }

  test('is not published with later typing, and can be taken up again', async ({ backend }) => {
    await typeAndClose(backend);
    await fill(heroTitle(), 'Outra coisa');
    await save();
    await expectSync('Sincronizado');
    expect(await published(backend, 'content/office/hero')).toBeUndefined();

    await press('Continuar');
    await expect.poll(heroTitle).toHaveValue('Quase pronto');
    await save();
    expect(JSON.stringify({ ...localStorage })).not.toContain('Quase pronto');
  });

  test('goes when its author leaves without saving', async ({ backend }) => {
    await typeAndClose(backend);
    await press('Continuar');
    await openSection('Mídia');
    await pressInDialog('Sair sem salvar');
    await find('heading', 'Biblioteca de mídia');
    expect(await deviceContents()).not.toContain('Quase pronto');
  });

  test('goes, after a warning, when its author signs out', async ({ backend }) => {
    await typeAndClose(backend);
    // The server would log a first pull that the sign-out overtook.
    await expectSync('Sincronizado');
    await chooseFromAccountMenu('Sair');
    await click('button', 'Sair e descartar');
    await expect.poll(deviceContents).not.toContain('Quase pronto');
  });
});
