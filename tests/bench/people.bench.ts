// Opening the table and the board beside release 2's inbox, and a long timeline beside a short one. Each pair takes turns.
// An argument gives another number of leads.
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { exampleLeads } from '../../src/host/demo/example-leads';
import { ROOT } from '../../src/host/paths';
import { apiClient, dataOf } from '../support/api-client';
import { ADMIN } from '../support/backend';
import { launchOptions } from '../support/chromium';
import { CLI, runCommand } from '../support/command';
import { createDevice } from '../support/device';
import { rows } from '../support/inbox';
import { lead } from '../support/leads';
import { median } from '../support/median';
import { offlineReady, signIn } from '../support/page';
import { unpackRelease } from '../support/past-releases';
import { openFromHistory, openFromMenu, timeFrames } from '../support/timing';

const SIZE = Number(process.argv[2] ?? 50_000);
const TURNS = 9;
const BATCH = 500;
const SECRET_KEY = 'sb_secret_for-the-people-benchmark-0123456789';

const now = Date.now();
// They wrote last, so they head the list.
const [short, long] = [20, 2000].map((count) => ({
  count,
  first: lead({ name: `Pessoa com ${count} registros` }, { captured_at: new Date().toISOString() }),
}));
const examples = exampleLeads(SIZE - 2, now).map((example) => ({ id: randomUUID(), ...example }));
const leads = examples.map(({ story: _story, ...example }) => example);
/** Release 2 has no activities, so only this build carries their weight. */
const stories = examples.flatMap(({ id, work, story }) =>
  story.map((step) => ({ ...step, person_id: id, author: work.owner })),
);

/** Notes, calls and changes in equal parts, a minute apart. */
const activitiesOf = ({ first, count }) =>
  Array.from({ length: count }, (_, at) => ({
    person_id: first.id,
    author: 'Consultor Teste',
    at: new Date(now - (count - at) * 60_000).toISOString(),
    ...[
      { kind: 'note', data: { text: `Conversa ${at}: quer rever os números com o sócio.` } },
      { kind: 'call', data: { channel: 'phone', outcome: 'noAnswer' } },
      {
        kind: 'next_action',
        data: { nextAction: '2027-03-15', former: { nextAction: '2027-03-01' } },
      },
    ][at % 3],
  }));

/** Runs in the page. */
async function leadsHeld() {
  const result = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const store = await result(indexedDB.open('vitrine'));
  const count = await result(store.transaction('leads').objectStore('leads').count());
  store.close();
  return count;
}

const folder = await mkdtemp(join(tmpdir(), 'vitrine-bench-'));
const atEnd = [() => rm(folder, { recursive: true, force: true, maxRetries: 5 })];

/** Serves a checkout with its own command, and gives the page of an admin who holds every lead. */
async function open(checkout, activities = []) {
  const server = runCommand(
    {
      DATA_DIR: await mkdtemp(join(folder, 'data-')),
      ADMIN_PASSWORD: ADMIN.password,
      SUPABASE_SECRET_KEY: SECRET_KEY,
    },
    { program: join(checkout, CLI) },
  );
  atEnd.unshift(server.stop);
  const baseURL = await server.url();
  const api = apiClient(baseURL, SECRET_KEY);
  async function insert(table, all) {
    for (let at = 0; at < all.length; at += BATCH)
      await dataOf(api.from(table).insert(all.slice(at, at + BATCH)));
  }
  await insert('form_submissions', leads);
  await insert('form_submissions', [short.first, long.first]);
  await insert('activities', activities);

  // A profile on disk: a private context would keep IndexedDB in memory.
  const device = await createDevice({ ...launchOptions(), baseURL });
  atEnd.unshift(device.discard);
  const page = await device.open();
  await page.addInitScript('globalThis.__name = (named) => named');
  await timeFrames(page);
  await signIn(page);
  await expect.poll(() => page.evaluate(leadsHeld), { timeout: 900_000 }).toBe(SIZE);
  await offlineReady(page);
  await page.goto('about:blank');
  return page;
}

/** Runs in the page: resolves to the time from the next click until a timeline is painted. */
function watchTimeline() {
  window.opened = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('main ol > li')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - window.clickedAt)));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

async function openPerson(page, { first }) {
  await expect(page.locator('main ol > li')).toHaveCount(0);
  await sleep(300);
  await page.evaluate(watchTimeline);
  await rows(page).getByRole('button', { name: first.data.name }).click();
  const time = await page.evaluate(() => window.opened);
  await expect(page.getByRole('button', { name: /^Ver mais antigos/ })).toBeAttached();
  await page.goBack();
  return time;
}

/** The other build's page is blank meanwhile, so that it does no work. */
async function openInbox([page, address]) {
  const time = await openFromHistory(page, address);
  await page.goto('about:blank');
  return time;
}

/** From the start of the navigation, with nothing in memory. */
async function loadInbox([page, address]) {
  await page.goto(address, { waitUntil: 'commit' });
  const time = await page.evaluate(() => window.listed);
  await page.goto('about:blank');
  return time;
}

const table = {};
/** Takes `measure` of the baseline and of the subject in turn, after a first of each that is not counted. */
async function compare(name, target, measure, pair) {
  const times = [[], []];
  for (let turn = 0; turn <= TURNS; turn += 1)
    for (const at of turn % 2 ? [0, 1] : [1, 0]) times[at].push(await measure(pair[at]));
  const [baseline, measured] = times.map((own) => median(own.slice(1)));
  table[name] = {
    'measured (ms)': Math.round(measured),
    'baseline (ms)': Math.round(baseline),
    ratio: Number((measured / baseline).toFixed(2)),
    target,
  };
  if (measured / baseline > target) process.exitCode = 1;
}

try {
  const released = await open(await unpackRelease(2, folder));
  const page = await open(ROOT, [...stories, ...[short, long].flatMap(activitiesOf)]);
  for (const [view, query] of [
    ['Table', ''],
    ['Board', '?view=board'],
  ]) {
    const pair = [
      [released, '/admin/leads'],
      [page, `/admin/leads${query}`],
    ];
    await compare(
      `${view} of ${SIZE} leads from another screen, beside release 2`,
      1,
      openInbox,
      pair,
    );
    await compare(`${view} by its address, beside release 2`, 1, loadInbox, pair);
  }
  await openFromMenu(page);
  await compare(
    `Person with ${long.count} activities, beside ${short.count}`,
    2,
    (person) => openPerson(page, person),
    [short, long],
  );
  console.table(table);
} finally {
  for (const step of atEnd) await step();
}
