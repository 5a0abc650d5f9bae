import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { SAME_ORIGIN_KEY } from '../../src/domain/same-origin-key';
import { listen } from '../../src/host/server/listen';
import { ADMIN, freshDataDir } from '../support/backend';
import { runCommand } from '../support/command';
import { startReceiver } from '../support/receiver';
import { submission } from '../support/submissions';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  vitrine: async ({}, provide) => {
    const commands = [];
    await provide((...given) => commands[commands.push(runCommand(...given)) - 1]);
    await Promise.all(commands.map((command) => command.stop('SIGKILL')));
  },
});

const post = (url, body, headers) =>
  fetch(url, {
    method: 'POST',
    headers: { apikey: SAME_ORIGIN_KEY, 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
const submit = async (url, items) =>
  (await post(`${url}/rest/v1/rpc/submit_forms`, { batch: JSON.stringify(items) })).json();
const signIn = async (url, login) =>
  (await (await post(`${url}/auth/v1/token?grant_type=password`, login)).json()).access_token;

async function leadIds(url, headers) {
  const ids = [];
  for (;;) {
    const query = `select=id&order=revision&offset=${ids.length}&limit=1000`;
    const page = await (
      await fetch(`${url}/rest/v1/form_submissions?${query}`, { headers })
    ).json();
    if (page.length === 0) return ids;
    ids.push(...page.map(({ id }) => id));
  }
}
const asAdmin = (token) => ({ apikey: SAME_ORIGIN_KEY, authorization: `Bearer ${token}` });

const saveDestination = async (url, token, address) =>
  (
    await post(`${url}/rest/v1/rpc/save_destination`, { name: 'CRM', url: address }, asAdmin(token))
  ).json();

async function expectRefusal(command, message) {
  expect(await command.exitCode).toBe(1);
  expect(command.stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
}

test('a first start makes an admin, and everything is still there after a restart', async ({
  vitrine,
}) => {
  const cwd = await mkdtemp(join(tmpdir(), 'vitrine-cwd-'));
  const first = vitrine({}, { cwd });
  const url = await first.url();
  const [, email, password] = /E-mail +(\S+)\s+Password +(\S+)/.exec(first.stdout);
  const token = await signIn(url, { email, password });
  const lead = submission();
  await submit(url, [lead]);
  const local = await saveDestination(url, token, 'http://127.0.0.1:9/');
  expect(local.message).toBe('private_url');

  await expectRefusal(vitrine({}, { cwd }), /^DATA_DIR .*\.data is in use by the Vitrine at http/);
  expect(await first.stop()).toBe(0);

  await writeFile(
    join(cwd, '.env'),
    `\uFEFFADMIN_EMAIL=Admin@Example.org\r\nADMIN_PASSWORD="${ADMIN.password}"\r\n`,
  );
  const second = vitrine({}, { cwd });
  const again = await second.url();
  expect(second.stdout).not.toMatch(new RegExp(`${password}|${ADMIN.password}|Building`));
  expect(await leadIds(again, asAdmin(token))).toEqual([lead.id]);
  const added = await signIn(again, { ...ADMIN, email: 'admin@example.org' });
  expect(await leadIds(again, asAdmin(added))).toEqual([lead.id]);
  await second.stop();
  await rm(cwd, { recursive: true });
});

test('what stops a start is explained in one line', async ({ vitrine }) => {
  const taken = await listen('127.0.0.1', 0);
  await expectRefusal(vitrine({ PORT: new URL(taken.url).port }), /^Port \d+ is in use/);
  await taken.close();

  const oldNode =
    'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"18.20.4"})';
  await expectRefusal(
    vitrine({}, { nodeArgs: ['--import', oldNode] }),
    /needs Node\.js 20\.19.*this is 18\.20\.4/,
  );
  await expectRefusal(vitrine({ PORT: 'oitenta' }), /^PORT must be a number/);
  await expectRefusal(vitrine({ DATA_DIR: import.meta.filename }), /^DATA_DIR .* is not a folder/);
});

test('killed under load, the server still has every lead that it gave a receipt for, and posts each under one id', async ({
  vitrine,
}) => {
  const settings = {
    DATA_DIR: await freshDataDir(),
    SUPABASE_SECRET_KEY: 'sb_secret_for_this_test',
    ADMIN_PASSWORD: ADMIN.password,
    ALLOW_LOCAL_DESTINATIONS: '1',
  };
  const stored = (url) => leadIds(url, { apikey: settings.SUPABASE_SECRET_KEY });
  const [sent, receipts] = [[], new Set()];

  let server = vitrine(settings);
  const [receiver, firstUrl] = [await startReceiver(), await server.url()];
  const token = await signIn(firstUrl, ADMIN);
  const { secret } = await saveDestination(firstUrl, token, receiver.url('/crm'));
  // So the server is killed while posts wait for their answers.
  receiver.answer('/crm', 'hang');
  for (const killAfter of [400, 1100]) {
    const url = await server.url();
    const tablet = async (size) => {
      for (;;) {
        const batch = Array.from({ length: size }, () => submission());
        sent.push(...batch);
        const reply = await submit(url, batch).catch(() => undefined);
        if (!reply) return;
        for (const { id, status } of reply) if (status === 'received') receipts.add(id);
        if (receipts.size >= killAfter && receiver.posts('/crm').length > 0)
          void server.stop('SIGKILL');
      }
    };
    await Promise.all([1, 1, 5, 10, 25, 50].map(tablet));
    await server.exitCode;

    if (killAfter === 1100) receiver.answer('/crm', 200);
    server = vitrine(settings);
    const survivors = new Set(await stored(await server.url()));
    expect([...receipts].filter((id) => !survivors.has(id))).toEqual([]);
  }

  const url = await server.url();
  const unanswered = sent.filter(({ id }) => !receipts.has(id));
  expect(unanswered.length).toBeGreaterThan(0);
  while (unanswered.length > 0) await submit(url, unanswered.splice(0, 100));
  expect((await stored(url)).sort()).toEqual(sent.map(({ id }) => id).sort());
  const events = () => receiver.events('/crm', secret);
  const distinct = (key) => new Set(events().map(key)).size;
  await expect.poll(() => distinct(({ data }) => data.id), { timeout: 60_000 }).toBe(sent.length);
  expect(distinct(({ id }) => id)).toBe(sent.length);
  expect(events().length).toBeGreaterThan(sent.length);
  await receiver.close();
  await server.stop();
  await rm(settings.DATA_DIR, { recursive: true });
});
