import { join } from 'node:path';
import {
  expectSync,
  expireToken,
  openSection,
  openSyncPanel,
  press,
  syncNow,
} from '../support/admin';
import { apiClient, dataOf } from '../support/api-client';
import { ADMIN, expiredToken } from '../support/backend';
import { CLI, runCommand } from '../support/command';
import { box, section } from '../support/editor';
import { received, saved, sendLead } from '../support/forms';
import { detail, openLead } from '../support/inbox';
import { expectNextRelease } from '../support/next-release';
import { offlineReady, signIn, visit } from '../support/page';
import { unpackRelease } from '../support/past-releases';
import * as stand from '../support/stand';
import { expect, test } from './fixtures';
import { startNetwork } from './network';
import * as old from './release-1';

const SECRET_KEY = 'sb_secret_for-the-upgrade-test-0123456789';
const [BUTTON, SUCCESS] = ['Texto do botão de envio', 'Mensagem de sucesso'];
const SITE_DATA = 'Gerenciamento dos dados do site';

/** Answers that make each lead another person. */
const person = (number) => ({
  name: `Visitante Teste ${number}`,
  email: `teste${number}@example.com`,
  phone: `(11) 90000-000${number}`,
});

test('a fair on release 1 is upgraded while its devices hold unsent work', async ({
  folder,
  newDevice,
  webhooks,
  atEnd,
}) => {
  const network = await startNetwork();
  atEnd(network.close);
  const api = apiClient(network.url, SECRET_KEY);
  const leads = () => dataOf(api.from('form_submissions').select());
  const names = async () => (await leads()).map(({ data }) => data.name).sort();
  const named = (...numbers) => numbers.map((number) => person(number).name);
  const documents = async () => (await dataOf(api.rpc('pull_site'))).documents;
  const form = async () => (await documents())['forms/contact'];

  const dataDir = join(folder, 'data');
  async function start(program) {
    const server = runCommand(
      { DATA_DIR: dataDir, ADMIN_PASSWORD: ADMIN.password, SUPABASE_SECRET_KEY: SECRET_KEY },
      { program },
    );
    atEnd(server.stop);
    network.leadTo(await server.url());
    return server;
  }
  const oldServer = await test.step('release 1 is installed, built and started', async () => {
    return start(join(await unpackRelease(1, folder), CLI));
  });

  const phone = await newDevice(network.url, 'phone', { viewport: { width: 390, height: 800 } });
  const tablet = await newDevice(network.url, 'tablet', stand.TABLET);
  const oldTablet = await newDevice(network.url, 'old tablet', stand.TABLET);
  const admin = await newDevice(network.url, 'admin');
  const oldAdmin = await newDevice(network.url, 'old admin');

  /** Matches only in a page of the build that the server has now. */
  async function currentBuild() {
    const shell = await (await fetch(`${network.url}/admin`)).text();
    return `script[${/data-chunks="[^"]+"/.exec(shell)[0]}]`;
  }
  /** Gives the device the new release but not yet the API, so that the new code inherits its queue. */
  async function update(page, name) {
    network.allow(name, 'files');
    await page.reload();
    await expectNextRelease(page, await currentBuild());
    await offlineReady(page);
    network.allow(name, 'nothing');
    await page.reload();
  }
  async function reconnect(page, name, link = 'all') {
    network.allow(name, link);
    await syncNow(page);
  }

  let rescueFile, siteDataFile;
  await test.step('a tablet that will never reconnect leaves a rescue file', async () => {
    const lost = await newDevice(network.url, 'lost tablet', stand.TABLET);
    await visit(lost, '/estande');
    await stand.setUp(lost, 'Tablet Perdido');
    await old.offlineReady(lost);
    await stand.lock(lost);
    await lost.context().setOffline(true);
    await old.takeLead(lost, person(9));
    await stand.unlock(lost);
    await stand.openTab(lost, 'Resgate e devolução');
    rescueFile = await old.download(lost, /^Exportar/);
    await lost.context().close();
  });

  await test.step('the fair opens, and one lead is received', async () => {
    for (const [name, page] of Object.entries({ Novo: tablet, Antigo: oldTablet })) {
      await visit(page, '/estande');
      await stand.setUp(page, `Tablet ${name}`);
      await old.offlineReady(page);
      await stand.lock(page);
    }
    await visit(phone, '/');
    await old.offlineReady(phone);
    await old.takeLead(tablet, person(1));
    await expect.poll(names).toEqual(named(1));
    await expect.poll(() => webhooks.received('lead')).toHaveLength(1);
  });

  await test.step('an admin keeps a restore point and a site-data file', async () => {
    for (const page of [admin, oldAdmin]) {
      await signIn(page);
      await old.offlineReady(page);
      await openSection(page, 'Formulários');
    }
    await old.saveField(admin, BUTTON, 'Do arquivo');
    await openSection(admin, 'Dashboard');
    siteDataFile = await old.download(admin, 'Baixar arquivo');
    await openSection(admin, 'Formulários');
    await old.saveField(admin, BUTTON, 'Do ponto de restauração');
    await openSection(admin, 'Dashboard');
    await press(admin, 'Salvar todos os dados');
    await expect(admin.getByText('Todos os dados foram salvos', { exact: true })).toBeVisible();
    await expectSync(admin, 'Sincronizado');
  });

  await test.step('the admin meets a conflict, then queues edits and an upload', async () => {
    await openSection(admin, 'Formulários');
    await syncNow(oldAdmin);
    await expect(box(oldAdmin, BUTTON)).toHaveValue('Do ponto de restauração');
    network.allow('admin', 'nothing');
    await old.saveField(admin, BUTTON, 'Minha versão');
    await old.saveField(oldAdmin, BUTTON, 'Versão do colega');
    await expect.poll(form).toEqual({ submitButtonText: 'Versão do colega' });
    await reconnect(admin, 'admin');
    await expectSync(admin, 'Conflito');

    network.allow('admin', 'nothing');
    await old.saveField(admin, SUCCESS, 'Editada sem conexão');
    await openSection(admin, 'Mídia');
    const buffer = await admin.screenshot();
    await admin
      .locator('input[type=file]')
      .setInputFiles({ name: 'Fachada.png', mimeType: 'image/png', buffer });
    await expect(admin.getByRole('main')).toContainText('Fachada');
    await openSection(admin, 'Leads');
    await openLead(admin, person(1).name);
    await admin.getByLabel('Etapa', { exact: true }).last().selectOption({ label: 'Contatado' });
    await admin.getByLabel('Nova nota').fill('Anotada sem conexão');
    await press(admin, 'Adicionar nota');
    await expect(admin.getByLabel('Nova nota')).toHaveValue('');
  });

  await test.step('the hall loses its connection, and leads queue', async () => {
    for (const name of ['phone', 'tablet', 'old tablet', 'old admin']) {
      network.allow(name, 'nothing');
    }
    webhooks.behave('lead', 'fail');
    await sendLead(phone, person(2));
    await expect(saved(phone)).toBeVisible();
    await old.takeLead(tablet, person(3));
    await old.takeLead(tablet, person(4));
    await old.takeLead(oldTablet, person(5));
    await oldAdmin.getByRole('button', { name: /^Nome completo/ }).click();
    await old.saveField(oldAdmin, 'Rótulo', 'Da versão antiga');
    for (const page of [admin, oldAdmin]) {
      await expireToken(page, { expired: (token) => expiredToken(dataDir, token) });
    }
    expect(await names()).toEqual(named(1));
  });

  await test.step('the server is upgraded, on the same data', async () => {
    await oldServer.stop();
    await start();
    expect(await names()).toEqual(named(1));
  });

  await test.step('on release 1, a tablet goes on working, and a panel is refused and keeps its edit', async () => {
    await reconnect(oldTablet, 'old tablet', 'api');
    await old.takeLead(oldTablet, person(6));
    await expect.poll(names).toEqual(named(1, 5, 6));
    await oldAdmin.reload();
    await reconnect(oldAdmin, 'old admin', 'api');
    await expect(
      oldAdmin.getByRole('button', { name: /^Sincronização: Falha ao sincronizar/ }),
    ).toBeVisible();
    expect(await form()).not.toHaveProperty('fields');
  });

  await test.step('that panel updates, and its edit arrives', async () => {
    await update(oldAdmin, 'old admin');
    await reconnect(oldAdmin, 'old admin');
    await expectSync(oldAdmin, 'Sincronizado');
    expect((await form()).fields[0].label).toBe('Da versão antiga');
  });

  await test.step('the phone and the tablet update, open offline, and send', async () => {
    await update(phone, 'phone');
    await update(tablet, 'tablet');
    await stand.openForm(tablet);
    await stand.sendAtStand(tablet, { name: person(7).name, phone: person(7).phone });
    await press(tablet, 'Concluir');
    await stand.unlock(tablet);
    await stand.expectCounts(tablet, 4, 1);
    expect(await names()).toEqual(named(1, 5, 6));

    webhooks.behave('lead', 'accept');
    await reconnect(phone, 'phone');
    await reconnect(tablet, 'tablet');
    await stand.expectCounts(tablet, 4, 4);
    await expect(phone.getByRole('complementary', { name: 'Seus envios' })).toContainText(
      'Contato recebido',
    );
    await sendLead(phone, person(8));
    await expect(received(phone)).toBeVisible();
  });

  await test.step('the admin updates, is still signed in offline, and loses nothing', async () => {
    await update(admin, 'admin');
    await expect(detail(admin)).toContainText('Anotada sem conexão');
    await reconnect(admin, 'admin');
    const panel = await openSyncPanel(admin);
    const conflict = panel.getByRole('listitem').filter({ hasText: BUTTON });
    await expect(conflict.getByRole('group')).toContainText(['Minha versão', 'Versão do colega']);
    await press(conflict, 'Manter a minha');
    await press(panel, 'Fechar');
    await expectSync(admin, 'Sincronizado');

    expect(await form()).toEqual({
      fields: expect.arrayContaining([expect.objectContaining({ label: 'Da versão antiga' })]),
      submitButtonText: 'Minha versão',
      successMessage: 'Editada sem conexão',
    });
    const { id, work } = (await leads()).find(({ data }) => data.name === person(1).name);
    expect(work.stage).toBe('contacted');
    expect(await dataOf(api.from('activities').select().eq('kind', 'note'))).toMatchObject([
      { person_id: id, data: { text: 'Anotada sem conexão' } },
    ]);
    const uploads = JSON.stringify(await documents()).match(
      /\/storage\/v1\/object\/public\/[^"]+/g,
    );
    expect(uploads).toHaveLength(1);
    expect((await fetch(network.url + uploads[0])).headers.get('content-type')).toBe('image/webp');
  });

  await test.step('the old restore point, site-data file and rescue file open', async () => {
    await openSection(admin, 'Dashboard');
    await press(admin, 'Carregar dados salvos');
    await press(admin, 'Substituir');
    await expect.poll(form).toMatchObject({ submitButtonText: 'Do ponto de restauração' });
    expect(JSON.stringify(await form())).not.toMatch(/Editada sem conexão|Da versão antiga/);
    await section(admin, SITE_DATA).locator('input[type=file]').setInputFiles(siteDataFile);
    await press(admin, 'Substituir');
    await expect.poll(form).toMatchObject({ submitButtonText: 'Do arquivo' });

    await openSection(admin, 'Feiras');
    await stand.importFile(admin, rescueFile);
    await expect(admin.getByText('Novos: 1.')).toBeVisible();
    await expect(admin.getByText('o servidor confirmou tudo')).toBeVisible();
  });

  await test.step('every lead is stored once and posted, and the old tablet has its receipts', async () => {
    expect(await names()).toEqual(named(1, 2, 3, 4, 5, 6, 7, 8, 9));
    const ids = new Set((await leads()).map(({ id }) => id));
    await syncNow(oldTablet);
    await expect.poll(() => new Set(webhooks.received('lead').map(({ id }) => id))).toEqual(ids);

    await stand.unlock(oldTablet);
    await stand.expectCounts(oldTablet, 2, 2);
    await syncNow(oldAdmin);
    await expect(box(oldAdmin, BUTTON)).toHaveValue('Do arquivo');
    await openSection(oldAdmin, 'Leads');
    await expect(oldAdmin.getByRole('main').getByRole('status')).toHaveText('9 leads');
    await expectSync(oldAdmin, 'Sincronizado');
    await expect(oldTablet.locator(await currentBuild())).toHaveCount(0);
  });
});
