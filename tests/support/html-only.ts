// What must hold in every browser when a page's scripts are late, or never come. Each takes a tab of `engines/tab.ts`'s shape.
import { expect } from '@playwright/test';
import { BOOKING, LEAD } from './answers';
import { storedLeads } from './submissions';

const SAVED = 'Salvo neste aparelho';
const isScript = ({ url }) => url.endsWith('.js');
const namesIn = async (backend) => (await storedLeads(backend)).map(({ data }) => data.name);

/** Runs in the page. */
function fillIn(answers) {
  const form = document.querySelector('form[data-capture]');
  for (const [name, value] of Object.entries(answers)) form.elements[name].value = value;
}

/** Runs in the page. */
const press = (selector) => document.querySelector(selector).click();

/** `restart` kills the browser, and gives a tab of the next one. */
export async function expectKeptWithoutScripts(first, restart, { server, backend }) {
  server.intercept((request, response, next) =>
    isScript(request) ? request.socket.destroy() : next(request, response),
  );
  for (const [path, answers] of [
    ['/modelo-office', { ...LEAD, name: 'Sem Scripts' }],
    ['/expo-abf-2025', { ...BOOKING, name: 'Sem Scripts' }],
  ]) {
    await first.go(path);
    await first.run(press, '[aria-label="Abrir menu"]');
    expect(await first.run(() => document.querySelector('dialog').open)).toBe(true);
    await first.run(press, '[aria-label="Fechar menu"]');
    await first.run(fillIn, answers);
    await first.run(press, '[type=submit]');
    await first.sees(SAVED);
  }
  await first.sees('Esta feira já terminou');

  const tab = await restart();
  expect(await storedLeads(backend)).toEqual([]);
  server.intercept(withoutWorker);
  await tab.go('/termos');
  await expect
    .poll(async () =>
      (await storedLeads(backend)).sort((a, b) => a.form_id.localeCompare(b.form_id)),
    )
    .toMatchObject([
      { form_id: 'contact', data: { city: LEAD.city } },
      { form_id: 'scheduling', data: { preferred_time: BOOKING.preferred_time } },
    ]);
  return tab;
}

/** A service worker would answer for the scripts, and so would the browser's cache. */
function withoutWorker(request, response, next) {
  if (request.url === '/service-worker.js') return request.socket.destroy();
  const { setHeader } = response;
  response.setHeader = (name, value) =>
    setHeader.call(response, name, /cache-control/i.test(name) ? 'no-store' : value);
  return next(request, response);
}

/** Runs in the page: lets the scripts through, and taps twice after `ms`, or else once the form's code has run. */
function submitAfter(ms) {
  const form = document.querySelector('form[data-capture]');
  const from = performance.now();
  const submit = () => {
    window.submitted = { after: performance.now() - from, live: 'live' in form.dataset };
    form.requestSubmit();
    form.requestSubmit();
  };
  void fetch('/release');
  dispatchEvent(new Event('keyup'));
  if (ms === null) new MutationObserver(submit).observe(form, { attributeFilter: ['data-live'] });
  else if (ms === 0) submit();
  else setTimeout(submit, ms);
}

/** Shares of the time that the scripts take to arrive and start. They crowd where the form changes hands. */
const MOMENTS = [0, 0.5, 0.8, 0.95, 1.1];

export async function expectOneRowAtAnyMoment(tab, { server, backend }) {
  const before = await namesIn(backend);
  async function submitAt(ms, name) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    server.intercept(async (request, response, next) => {
      if (request.url === '/release') return release(response.end());
      if (isScript(request)) await released;
      return withoutWorker(request, response, next);
    });
    await tab.go('/modelo-office');
    await tab.run(fillIn, { ...LEAD, name });
    await tab.run(submitAfter, ms);
    await tab.sees('Formulário enviado com sucesso');
    return tab.run(() => window.submitted);
  }

  const { after } = await submitAt(null, 'Momento');
  const live = [];
  for (const share of MOMENTS) live.push((await submitAt(after * share, `Momento ${share}`)).live);
  expect(live[0]).toBe(false);
  expect((await namesIn(backend)).sort()).toEqual(
    [...before, 'Momento', ...MOMENTS.map((share) => `Momento ${share}`)].sort(),
  );
  server.intercept();
}
