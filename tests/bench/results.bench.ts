// What the results cost: on an admin's device with 50,000 people, and on PostgreSQL with up to 500,000 leads.
import { randomUUID } from 'node:crypto';
import { addDays, dayOf } from '../../src/domain/formats/time';
import { spanAround, spanBefore } from '../../src/domain/results/periods';
import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads, insertStories } from '../../src/host/demo/insert-leads';
import { ADMIN } from '../support/backend';
import { launchOptions } from '../support/chromium';
import { createDevice } from '../support/device';
import { median } from '../support/median';
import { openAsAdmin } from '../support/page';
import { findPostgres, startPostgres } from '../support/postgres';
import { startServer } from '../support/server';
import { connectAsMember, fillLargeDatabase, TEAM } from './large-database';

const PEOPLE = 50_000;
const SIZES = [50_000, 500_000];
const RUNS = 5;

/** Runs in the page: from a click to the paint that follows a change of `watched`. */
async function timeClick(control, watched) {
  const [before, started] = [document.querySelector(watched)?.textContent, performance.now()];
  control.click();
  while ((document.querySelector(watched)?.textContent ?? before) === before)
    await new Promise((resolve) => requestAnimationFrame(resolve));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - started;
}

async function onDevice() {
  const server = await startServer();
  const { backend } = server;
  const leads = exampleLeads(PEOPLE, Date.now()).map((lead) => ({ ...lead, id: randomUUID() }));
  for (let at = 0; at < PEOPLE; at += 5000) {
    await insertLeads(backend, leads.slice(at, at + 5000));
    await insertStories(backend, leads.slice(at, at + 5000));
  }
  const admin = await backend.createUser({ ...ADMIN, admin: true });
  const device = await createDevice({ ...launchOptions(), baseURL: server.url });
  try {
    const page = await device.open();
    await openAsAdmin(page, backend, '/admin/media', admin);
    await page
      .getByRole('button', { name: 'Sincronização: Sincronizado' })
      .waitFor({ timeout: 900_000 });
    const figures = '[aria-label="Números do período"]';
    const time = (role, name) =>
      page.getByRole(role, { name, exact: true }).evaluate(timeClick, figures);
    const [opening, stepping] = [[], []];
    for (let run = 0; run < RUNS; run += 1) {
      opening.push(await time('link', 'Resultados'));
      stepping.push(await time('button', 'Mês anterior'));
      await page.getByRole('link', { name: 'Mídia' }).click();
      await page.locator(figures).waitFor({ state: 'detached' });
    }
    console.table({
      [`${PEOPLE} leads on the device, median (ms)`]: {
        'opening the page': Math.round(median(opening)),
        'the month before': Math.round(median(stepping)),
      },
    });
  } finally {
    await device.discard();
    await server.close();
  }
}

/** Each size spans three years, so its month has a tenth or ten times the other's leads. */
async function onPostgres() {
  const today = dayOf(Date.now());
  const [week, month] = ['week', 'month'].map((unit) => spanBefore(spanAround(today, unit), unit));
  const empty = spanAround(addDays(today, -2000), 'month');
  const fair = `feira-${month.from.slice(0, 4)}-${Math.ceil(month.from.slice(5, 7) / 3)}`;
  const calls = {
    'a month with nothing in it': `read_period('${empty.from}', '${empty.to}')`,
    'a week': `read_period('${week.from}', '${week.to}')`,
    'a month': `read_period('${month.from}', '${month.to}')`,
    'by source, a month': `read_results('source', '${month.from}', '${month.to}')`,
    'by campaign, 92 days': `read_results('campaign', '${addDays(today, -91)}')`,
    'by source, all time': `read_results('source')`,
    'arrivals, 92 days': `read_arrivals('${addDays(today, -91)}')`,
    'arrivals, all time': 'read_arrivals()',
    'a fair': `read_fair('${fair}')`,
    'the number of people': 'count_people()',
  };
  const postgres = await startPostgres();
  const table = {};
  try {
    for (const leads of SIZES) {
      const connect = await postgres.createDatabase(`results_${leads}`, {});
      await fillLargeDatabase(await connect(), { leads });
      const marketing = await connectAsMember(connect, TEAM.marketing);
      for (const [name, call] of Object.entries(calls)) {
        const times = [];
        for (let run = 0; run < RUNS; run += 1) {
          const started = performance.now();
          await marketing.query(`select ${call}`);
          times.push(performance.now() - started);
        }
        (table[name] ??= {})[`${leads} leads, median (ms)`] = Math.round(median(times));
      }
    }
  } finally {
    await postgres.close();
  }
  console.table(table);
}

if (findPostgres()) await onPostgres();
else console.log('PostgreSQL is not installed, so only the device is measured.');
await onDevice();
