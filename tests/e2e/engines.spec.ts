// The main job in WebKit, which every iPhone and iPad runs, and in Firefox.
import { ADMIN } from '../support/backend';
import { createBrowser } from '../support/engines/browser';
import { ENGINES } from '../support/engines/programs';
import { tabOf } from '../support/engines/tab';
import { test as base, expect } from '../support/fixtures';
import { expectKeptWithoutScripts, expectOneRowAtAnyMoment } from '../support/html-only';
import { publish, published } from '../support/site-documents';
import { storedLeads } from '../support/submissions';

const test = base.extend({
  engine: ['WebKit', { option: true }],
  device: async ({ engine, webhooks, baseURL }, provide) => {
    base.skip(!ENGINES[engine].isInstalled(), `${engine} is not installed`);
    const browser = await createBrowser(engine, webhooks);
    await provide({ ...browser, open: async () => tabOf(await browser.open(), baseURL) });
    await browser.discard();
  },
});

const cutOff = (server) => server.intercept((request) => request.socket.destroy());
const names = (backend) => async () => (await storedLeads(backend)).map(({ data }) => data.name);

async function signIn(tab) {
  await tab.visit('/auth');
  await tab.fill(ADMIN);
  await tab.press('Entrar');
  await tab.sees('Painel de administração');
}

/** Drops each script that `matches`, for a second from when it is first asked for. */
function dropScripts(server, matches) {
  const since = new Map();
  server.intercept((request, response, next) => {
    if (matches.test(request.url) && !since.has(request.url)) since.set(request.url, Date.now());
    if (Date.now() - since.get(request.url) < 1000) request.socket.destroy();
    else next(request, response);
  });
  return since;
}

/** Runs in the page: uploads a grainy picture as a PNG, with or without a transparent corner. */
async function uploadPng(transparent) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 300 });
  const context = canvas.getContext('2d');
  const picture = context.createImageData(400, 300);
  picture.data.forEach((_, at) => {
    picture.data[at] = at % 4 === 3 ? 255 : ((at / 1600) % 200) + Math.random() * 12;
  });
  if (transparent) picture.data[3] = 0;
  context.putImageData(picture, 0, 0);
  const files = new DataTransfer();
  files.items.add(
    new File([await new Promise((done) => canvas.toBlob(done))], 'foto.png', { type: 'image/png' }),
  );
  const input = document.querySelector('[type=file]');
  input.files = files.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

async function expectSmallUploads(tab, backend) {
  const stored = () =>
    backend.query(
      `select name, (metadata ->> 'size')::int as size from storage.objects order by created_at`,
    );
  await tab.follow('/admin/media');
  for (const [at, transparent] of [false, true].entries()) {
    await tab.sees('Biblioteca de mídia');
    await tab.poll(() => document.querySelector('[type=file]').disabled).toBe(false);
    await tab.run(uploadPng, transparent);
    await expect.poll(stored).toHaveLength(at + 1);
  }
  const [photo, cutOut] = await stored();
  // A picture's entry in the library follows its file, and would count as waiting in the next step.
  const library = async () => JSON.stringify(await published(backend, 'settings/media'));
  await expect.poll(library).toContain(cutOut.name);
  await tab.sees('Sincronizado');
  expect([photo.name, cutOut.name]).toEqual([
    expect.stringMatching(/\.jpeg$/),
    expect.stringMatching(/\.png$/),
  ]);
  expect(photo.size).toBeLessThan(cutOut.size / 5);
}

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });

    test('the HTML alone keeps leads through a kill, and a submit at any moment gives one row', async ({
      device,
      server,
      backend,
    }) => {
      const restart = () => device.kill().then(device.open);
      const tab = await expectKeptWithoutScripts(await device.open(), restart, { server, backend });
      await expectOneRowAtAnyMoment(tab, { server, backend });
    });

    test('leads reach the inbox once, and the team and the kiosk work offline', async ({
      device,
      server,
      backend,
      webhooks,
    }) => {
      test.slow();
      let tab = await device.open();

      await test.step('a first visit that drops scripts for a second still sends its lead', async () => {
        // One that the page starts with, and the sync engine, which comes later.
        const dropped = dropScripts(server, /\/assets\/(index|background)-[\w-]{8}\.js/);
        await tab.go('/modelo-office');
        await tab.sendLead('Visitante Um');
        await tab.sees('Formulário enviado com sucesso');
        expect(dropped.size).toBe(2);
      });

      await test.step('a lead sent offline survives a killed browser', async () => {
        await tab.offlineReady();
        cutOff(server);
        await tab.visit('/modelo-loja');
        await tab.sendLead('Visitante Dois');
        await tab.sees('Salvo neste aparelho');
        await device.kill();
        expect(await names(backend)()).toEqual(['Visitante Um']);

        server.intercept();
        tab = await device.open();
        await tab.visit('/modelo-loja');
        await tab.sees('chegou à nossa equipe');
      });

      await test.step('the inbox has each lead once, and an offline note syncs', async () => {
        await signIn(tab);
        await tab.offlineReady();
        await tab.sees('Visitante Dois');
        cutOff(server);
        const [, { id }] = await storedLeads(backend);
        await tab.visit(`/admin/leads?lead=${id}`);
        await tab.sees('2 leads');
        await tab.type('textarea', 'Ligar amanhã');
        await tab.press('Adicionar nota');
        await tab.sees('1 pendente');
        server.intercept();
        await tab.run(() => dispatchEvent(new Event('online')));
        await tab.sees('Sincronizado');
        expect((await storedLeads(backend))[1].activities).toMatchObject([
          { kind: 'note', data: { text: 'Ligar amanhã' } },
        ]);
      });

      if (engine === 'WebKit') {
        await test.step('it writes no WebP, so a PNG photo becomes a small JPEG, unless it has transparency', () =>
          expectSmallUploads(tab, backend));
      }

      await test.step("offline, the editor's preview is styled and follows typing", async () => {
        cutOff(server);
        await tab.follow('/admin/content');
        await tab.type('[name="content/home/hero/title"]', ' Zebra');
        const title = () => {
          const heading = document.querySelector('iframe')?.contentDocument.querySelector('h1');
          return heading && `${heading.textContent} ${getComputedStyle(heading).fontWeight}`;
        };
        await expect.poll(() => tab.run(title)).toMatch(/Zebra.* 700$/);
        await tab.press('Salvar rascunho');
        await tab.sees('Rascunho salvo, não publicado');
        await tab.sees('1 pendente');
        server.intercept();
        await tab.run(() => dispatchEvent(new Event('online')));
        await tab.sees('Sincronizado');
        expect(
          await backend.query(`select from document_versions where key like 'drafts/%'`),
        ).toHaveLength(1);
      });

      await test.step('the kiosk is set up, and takes a lead offline', async () => {
        await tab.visit('/estande');
        await tab.fill({ deviceName: 'Balcão 1', pin: '2468', repeated: '2468' });
        await tab.press('Ativar modo estande');
        await tab.press('Abrir o estande');
        cutOff(server);
        await tab.press('Toque para começar');
        await tab.press('Deixar contato');
        await tab.fill({ name: 'Visitante Três', phone: '11987654321' });
        await tab.press('Quero ser um franqueado');
        await tab.sees('Salvo neste aparelho');
        await tab.press('Concluir');
        server.intercept();
        await tab.run(() => dispatchEvent(new Event('online')));
        await expect
          .poll(names(backend))
          .toEqual(['Visitante Um', 'Visitante Dois', 'Visitante Três']);
      });

      const leads = await storedLeads(backend);
      expect(leads[2].context).toMatchObject({ device_name: 'Balcão 1', device_number: 1 });
      await expect
        .poll(() => new Set(webhooks.received('lead').map(({ id }) => id)))
        .toEqual(new Set(leads.map(({ id }) => id)));
    });
  });
}

/** Runs in the page: starts a sync that cannot end, and leaves while it holds a lock and a transaction. */
function leaveMidSync(way) {
  const ways = {
    link: () => location.assign('/privacidade'),
    reload: () => location.reload(),
    back: () => history.back(),
  };
  const [{ objectStore }, { request }] = [IDBTransaction.prototype, LockManager.prototype];
  let leaving;
  function keepOpen(name) {
    const store = objectStore.call(this, name);
    (function ask() {
      store.count().onsuccess = ask;
    })();
    leaving ??= setTimeout(ways[way], 20);
    return store;
  }
  LockManager.prototype.request = function (name, options, work) {
    return request.call(this, name, options, () => {
      IDBTransaction.prototype.objectStore = keepOpen;
      return work();
    });
  };
  addEventListener('pagehide', () => {
    IDBTransaction.prototype.objectStore = objectStore;
    LockManager.prototype.request = request;
    window.leaving = false;
  });
  window.leaving = true;
  dispatchEvent(new Event('online'));
}

test('in WebKit, leaving a page during a sync neither hangs the store nor keeps a lock', async ({
  device,
  backend,
}) => {
  const tab = await device.open();
  const syncedSite = () => (dispatchEvent(new Event('online')), localStorage['vitrine:site']);
  await tab.visit('/termos');
  await tab.offlineReady();

  for (const way of ['link', 'back', 'reload']) {
    await tab.run(leaveMidSync, way);
    await tab.poll(() => !window.leaving && 'ready' in document.documentElement.dataset).toBe(true);
    // A lock that was kept is taken from its holder only after 16 s.
    await expect
      .poll(() => tab.run(async () => (await navigator.locks.query()).held.length), {
        message: way,
        timeout: 10_000,
      })
      .toBe(0);
    await publish(backend, 'content/home/hero', { title: way });
    const { data } = await backend.client().rpc('pull_site', { known: '' });
    await expect
      .poll(() => tab.run(syncedSite), { message: way, timeout: 10_000, intervals: [100] })
      .toContain(`${data.epoch}:${data.revision}`);
  }
});
