import { COMING_FAIR, comingFair } from '../support/fairs';
import { expect, test } from '../support/fixtures';
import {
  captureForm,
  fillBooking,
  fillLead,
  LEAD,
  received,
  saved,
  submitForm,
} from '../support/forms';
import { expectKeptWithoutScripts, expectOneRowAtAnyMoment } from '../support/html-only';
import { openInbox, rows } from '../support/inbox';
import { insertLeads } from '../support/leads';
import { expectAccessible, started, visit } from '../support/page';
import { publish } from '../support/site-documents';
import { storedLeads } from '../support/submissions';
import { translate } from '../support/translator';

test.use({ serviceWorkers: 'block' });

/** Opens `path` with its scripts held back, and gives the function that lets them through. */
async function openWithoutScripts(page, server, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  server.intercept(async (request, response, next) => {
    if (request.url.endsWith('.js')) await released;
    next(request, response);
  });
  await page.goto(path);
  return release;
}

const waitingNotice = (page) => page.getByText('Seu envio anterior está salvo');

const addPasswordManagerIcon = () =>
  document.querySelector('[name=email]').after(document.createElement('div'));

const MEDDLERS = {
  'nothing else': [],
  'a translator and a password manager': [translate, addPasswordManagerIcon],
};

for (const [meddler, changes] of Object.entries(MEDDLERS)) {
  test(`a lead confirmed before the scripts arrive is sent when they do, with ${meddler} on the page`, async ({
    page,
    server,
    backend,
    errors,
  }) => {
    const release = await openWithoutScripts(page, server, '/termos?gclid=anuncio');
    await page.goto('/privacidade');
    await page.goto('/modelo-office');
    // A draft from another page is not on screen yet, so it must not be sent.
    await page.evaluate(() =>
      sessionStorage.setItem('vitrine:draft:contact', '{"entries":{"interestType":"Empréstimo"}}'),
    );
    for (const change of changes) await page.evaluate(change);
    await fillLead(page);
    await page.getByRole('checkbox', { name: /novidades/ }).check();
    await submitForm(page);
    await expect(saved(page)).toBeInViewport();
    await expect(captureForm(page)).toHaveCount(0);
    const confirmedAt = Date.now();

    release();
    await expect(received(page)).toBeInViewport();
    await expect(saved(page)).toHaveCount(0);
    await expect(page).toHaveURL('/modelo-office');
    const leads = await storedLeads(backend);
    expect(leads).toMatchObject([
      {
        data: LEAD,
        context: {
          gclid: 'anuncio',
          landing_page: '/termos',
          marketing_opt_in: true,
          notice_version: expect.any(String),
          model: 'store',
        },
      },
    ]);
    expect(Date.parse(leads[0].captured_at)).toBeLessThan(confirmedAt);
    await page.getByRole('button', { name: 'Enviar novo contato' }).click();
    await expect(captureForm(page).locator('[name=name]')).toHaveValue('');
    if (changes.length === 0) expect(errors).toEqual([]);
  });
}

test('with only the HTML, a form refuses what its own code would, and that code carries on from there', async ({
  page,
  server,
  backend,
  errors,
}) => {
  await publish(backend, 'settings/events', comingFair());
  const release = await openWithoutScripts(page, server, '/expo-abf-2025');
  const control = (name) => captureForm(page).locator(`[name=${name}]`);
  await fillBooking(page, { preferred_day: 'domingo-28', preferred_time: '19h-21h' });
  await submitForm(page);
  await expect(control('preferred_time')).toHaveAccessibleDescription(/Escolha outra/);

  await page.goto('/modelo-office');
  await submitForm(page);
  await expect(control('name')).toBeFocused();
  await expect(control('name')).toHaveAccessibleDescription('Nome é obrigatório');
  await fillLead(page, { email: 'visitante', interestType: 'Empréstimo' });
  const expectRefusals = async () => {
    await expect(page.getByRole('alert')).toHaveText(/não realiza empréstimos/);
    await expect(control('email')).toHaveAccessibleDescription('Email inválido');
    await expect(captureForm(page).locator('[aria-invalid]')).toHaveCount(1);
  };
  await expectRefusals();
  await expectAccessible(page, undefined, 'form');
  await control('email').fill(LEAD.email);
  await submitForm(page);
  await control('email').fill('visitante');

  release();
  await started(page);
  await expectRefusals();
  await fillLead(page);
  await submitForm(page);
  await expect(received(page)).toBeVisible();
  expect(await storedLeads(backend)).toMatchObject([{ data: LEAD }]);
  expect(errors).toEqual([]);
});

const STILL_PAGES = {
  'a fair has ended': () => '/expo-abf-2025',
  async 'a fair is under way'(page, backend) {
    const [first, ...later] = COMING_FAIR.days;
    const days = [{ ...first, date: '2025-06-25' }, ...later];
    await publish(backend, 'settings/events', comingFair({ days }));
    return '/expo-abf-2025';
  },
  async 'a lead is waiting'(page) {
    await page.goto('/modelo-prime');
    await fillLead(page);
    await submitForm(page);
    await expect(saved(page)).toBeVisible();
    await page.goto('/termos');
    await expect(waitingNotice(page)).toBeInViewport();
    return '/modelo-prime';
  },
};

for (const [state, prepare] of Object.entries(STILL_PAGES)) {
  test(`when ${state}, the form does not change under a finger as the scripts start`, async ({
    page,
    server,
    backend,
  }) => {
    const controls = () =>
      captureForm(page)
        .locator('[name], [type=submit]')
        .evaluateAll((all) =>
          all.map((one) => [
            Math.round(one.getBoundingClientRect().top + scrollY),
            one.textContent,
          ]),
        );
    const release = await openWithoutScripts(page, server, '/termos');
    await page.goto(await prepare(page, backend));
    await captureForm(page).locator('[name=name]').click();
    await expect(waitingNotice(page)).toBeHidden();
    await page.evaluate(() => document.fonts.ready);
    const before = await controls();
    release();
    await started(page);
    expect(await controls()).toEqual(before);
    await captureForm(page).locator('[name=name]').blur();
    await expect(waitingNotice(page)).toBeHidden();
  });
}

test('with only the HTML, a clock that is far ahead does not end a coming fair', async ({
  page,
  server,
  backend,
}) => {
  await publish(backend, 'settings/events', comingFair());
  await page.clock.setFixedTime('2199-01-01');
  await openWithoutScripts(page, server, '/expo-abf-2025');
  await fillBooking(page);
  await submitForm(page);
  await expect(page.locator('[data-confirmation]')).toContainText('de junho');
  await expect(page.getByText('já terminou')).toHaveCount(0);
});

test('with only the HTML and no store, no success shows and the input stays', async ({
  page,
  server,
  backend,
}) => {
  await page.addInitScript(() => {
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  });
  const release = await openWithoutScripts(page, server, '/modelo-office');
  await fillLead(page);
  await submitForm(page);
  const failure = captureForm(page).getByRole('alert');
  await expect(failure).toContainText('O que você digitou continua aqui');
  await expect(saved(page)).toHaveCount(0);

  release();
  await started(page);
  await expect(failure).toContainText('O que você digitou continua aqui');
  await submitForm(page);
  await expect(received(page)).toBeVisible();
  expect(await storedLeads(backend)).toMatchObject([{ data: LEAD }]);
});

test('scripts that arrive during the write wait for it, and the same answers after a reload are one lead', async ({
  page,
  server,
  backend,
}) => {
  const release = await openWithoutScripts(page, server, '/modelo-office');
  await fillLead(page);
  await submitForm(page);
  await expect(saved(page)).toBeVisible();
  await page.reload();
  await expect(waitingNotice(page)).toBeVisible();
  await fillLead(page);
  await page.evaluate(() => {
    const { set } = Object.getOwnPropertyDescriptor(IDBTransaction.prototype, 'oncomplete');
    Object.defineProperty(IDBTransaction.prototype, 'oncomplete', {
      set(done) {
        Object.defineProperty(IDBTransaction.prototype, 'oncomplete', { set });
        const { releaseForm } = window;
        window.releaseForm = () => (setTimeout(done, 100), releaseForm());
      },
    });
  });
  await submitForm(page);
  release();
  await expect(received(page)).toBeVisible();
  expect(await storedLeads(backend)).toHaveLength(1);
});

test('the HTML alone keeps leads through a kill, and a submit at any moment gives one row', async ({
  newDevice,
  server,
  backend,
}) => {
  const device = await newDevice();
  async function open() {
    const page = await device.open();
    return {
      go: (path) => page.goto(path),
      run: (script, argument) => page.evaluate(script, argument),
      sees: (text) => expect(page.getByText(text).first()).toBeVisible(),
    };
  }
  const restart = () => device.kill().then(open);
  const tab = await expectKeptWithoutScripts(await open(), restart, { server, backend });
  await expectOneRowAtAnyMoment(tab, { server, backend });
});

test('typing carries on through a redraw, another page, Back and a reload, until it is sent', async ({
  page,
  server,
}) => {
  const release = await openWithoutScripts(page, server, '/modelo-office');
  await page.evaluate(addPasswordManagerIcon);
  const city = captureForm(page).locator('[name=city]');
  await city.fill('Umu');
  release();
  await page.locator('form[data-live]').waitFor();
  await page.keyboard.type('arama');
  await expect(city).toHaveValue('Umuarama');
  await expect(city).toBeInViewport();

  await page.getByRole('link', { name: 'Termos de Uso' }).click();
  await expect(city).toBeHidden();
  await page.goBack();
  await expect(city).toHaveValue('Umuarama');
  await page.reload();
  await expect(city).toHaveValue('Umuarama');

  await test.step('Back does not bring back a form that another page has sent', async () => {
    await started(page);
    await fillLead(page);
    await visit(page, '/modelo-home');
    await submitForm(page);
    await expect(received(page)).toBeVisible();
    await page.goBack();
    await expect(page.getByText('chegou à nossa equipe')).toBeVisible();
    await expect(captureForm(page).locator('[name=name]')).toHaveValue('');
  });
});

test('scripts lost to a dropped connection or a sign-in page are fetched again', async ({
  page,
  server,
}) => {
  let lost = 0;
  server.intercept((request, response, next) => {
    if (!request.url.endsWith('.js')) return next(request, response);
    if (++lost % 2) return request.socket.destroy();
    return response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Entre no Wi-Fi');
  });
  await page.goto('/modelo-office');
  await fillLead(page);
  await submitForm(page);
  await expect.poll(() => lost).toBeGreaterThan(1);

  server.intercept();
  await expect(received(page)).toBeVisible();
});

test('the app starts without modulepreload, and a browser too old for it is told so', async ({
  page,
}) => {
  await page.addInitScript(() => {
    // As in Safari 16, such a link does nothing and fires no event.
    const rel = Object.getOwnPropertyDescriptor(HTMLLinkElement.prototype, 'rel');
    Object.defineProperty(HTMLLinkElement.prototype, 'rel', {
      set(value) {
        rel.set.call(this, value === 'modulepreload' ? 'unknown' : value);
      },
    });
    if (location.search === '?old') delete CSS.registerProperty;
  });
  await visit(page, '/termos');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await visit(page, '/termos?old');
  await expect(page.getByRole('alert')).toHaveText(/navegador é antigo.*Safari 16\.4/);
  await expect(page.getByRole('alert')).toBeInViewport();

  const unreadable = { contentType: 'text/javascript', body: 'syntax from the future' };
  await page.route('**/assets/index-*.js', (route) => route.fulfill(unreadable));
  await page.goto('/privacidade?old');
  await expect(page.getByRole('alert')).toHaveText(/não conseguiu iniciar/);

  await page.route('**/assets/index-*.js', (route) => route.fulfill({ status: 404 }));
  await page.goto('/termos');
  await expect(page.getByRole('alert')).toHaveText(/não conseguiu iniciar/);
});

test('the second tap of a double tap does not land on the confirmation', async ({ newVisitor }) => {
  const page = await newVisitor({
    serviceWorkers: 'block',
    viewport: { width: 390, height: 720 },
    hasTouch: true,
  });
  await page.clock.install();
  await visit(page, '/modelo-office');
  await fillLead(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await captureForm(page).locator('[type=submit]').tap();
  const again = page.getByRole('button', { name: 'Enviar novo contato' });
  await expect(saved(page)).toBeVisible();
  await page.clock.runFor(500);
  const { x, y } = await again.boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await page.clock.resume();
  await expect(received(page)).toBeVisible();
  await again.tap();
  await expect(captureForm(page)).toBeVisible();
});

test('under a translator, texts stay true and nothing crashes', async ({
  page,
  backend,
  errors,
}) => {
  await insertLeads(backend, 3);
  await openInbox(page, backend, 3);
  const selection = page.getByRole('region', { name: 'Leads selecionados' });
  for (const [at, text] of ['1 selecionado', '2 selecionados', '3 selecionados'].entries()) {
    await rows(page).nth(at).getByRole('checkbox').check();
    await expect(selection).toContainText(text);
    await page.evaluate(translate);
  }
  for (const [query, count] of [
    ['ninguém', 0],
    ['', 3],
  ]) {
    await page.getByRole('searchbox').fill(query);
    await expect(rows(page)).toHaveCount(count);
    await page.evaluate(translate);
  }
  await rows(page).first().getByRole('button').first().click();
  await page.evaluate(translate);
  await page.getByLabel('Etapa').last().selectOption('contacted');
  await expect(rows(page).first()).toContainText('Contatado');

  await visit(page, '/modelo-office');
  const email = captureForm(page).locator('[name=email]');
  await submitForm(page);
  await expect(email).toHaveAccessibleDescription('Email é obrigatório');
  await expectAccessible(page, undefined, 'form');
  await page.evaluate(translate);
  await email.fill('visitante');
  await expect(email).toHaveAccessibleDescription('Email inválido');
  await page.evaluate(translate, '');
  await email.fill('');
  await expect(email).toHaveAccessibleDescription('Email é obrigatório');
  expect(errors).toEqual([]);
});

test('no bar covers the focused control, or the content at 400% zoom', async ({
  page,
  context,
  backend,
}) => {
  await publish(backend, 'settings/contacts', { whatsapp: '(55) 99876-5432' });
  await visit(page, '/modelo-office');
  await context.setOffline(true);
  const covered = () => {
    const { activeElement: focused } = document;
    const { left, right, top, bottom } = focused.getBoundingClientRect();
    const corners = [
      [left + 8, top + 8],
      [right - 8, bottom - 8],
    ];
    return (
      corners.some((at) => !focused.contains(document.elementFromPoint(...at))) && focused.name
    );
  };
  for (const viewport of [
    { width: 390, height: 500 },
    { width: 320, height: 180 },
  ]) {
    await page.setViewportSize(viewport);
    await captureForm(page).locator('[name=name]').focus();
    for (const key of [...Array(8).fill('Tab'), ...Array(8).fill('Shift+Tab')]) {
      await page.keyboard.press(key);
      expect(await page.evaluate(covered), `${key} at ${viewport.height} px`).toBe(false);
    }
  }
  await expect(page.getByRole('banner')).not.toBeInViewport();
  await expect(page.getByText('Sem internet')).not.toBeInViewport();
});
