import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SAME_ORIGIN_KEY } from '../../src/domain/same-origin-key';
import { listen } from '../../src/host/server/listen';
import { ADMIN } from '../support/backend';
import { runCommand } from '../support/command';
import { startReceiver } from '../support/receiver';
import { submission } from '../support/submissions';

function vitrine(...given) {
  const command = runCommand(...given);
  onTestFinished(() => command.stop('SIGKILL'));
  return command;
}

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

/** Six tablets send until the server dies, and it is killed as soon as `isDue` says so. */
async function killUnderLoad(server, isDue) {
  const [url, sent, receipts] = [await server.url(), [], new Set()];
  const tablet = async (size) => {
    for (;;) {
      const batch = Array.from({ length: size }, () => submission());
      sent.push(...batch);
      const reply = await submit(url, batch).catch(() => undefined);
      if (!reply) return;
      for (const { id, status } of reply) if (status === 'received') receipts.add(id);
      if (isDue(receipts.size)) void server.stop('SIGKILL');
    }
  };
  await Promise.all([1, 1, 5, 10, 25, 50].map(tablet));
  await server.exitCode;
  return { sent, receipts };
}

test('what stops a start is explained in one line', async () => {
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

// One test, because each start opens a database anew.
test(
  'a first start makes an admin, a restart keeps everything, and a kill under load loses no lead with a receipt',
  { timeout: 180_000 },
  async () => {
    const cwd = await mkdtemp(join(process.env.VITRINE_TEST_TMP, 'cwd-'));
    const first = vitrine({}, { cwd });
    let url = await first.url();
    const [, email, password] = /E-mail +(\S+)\s+Password +(\S+)/.exec(first.stdout);
    const token = await signIn(url, { email, password });
    const lead = submission();
    await submit(url, [lead]);
    const receiver = await startReceiver();
    onTestFinished(receiver.close);
    expect((await saveDestination(url, token, receiver.url('/crm'))).message).toBe('private_url');
    await expectRefusal(
      vitrine({}, { cwd }),
      /^DATA_DIR .*\.data is in use by the Vitrine at http/,
    );
    expect(await first.stop()).toBe(0);

    await writeFile(
      join(cwd, '.env'),
      `\uFEFFADMIN_EMAIL=Admin@Example.org\r\nADMIN_PASSWORD="${ADMIN.password}"\r\n`,
    );
    const settings = {
      SUPABASE_SECRET_KEY: 'sb_secret_for_this_test',
      ALLOW_LOCAL_DESTINATIONS: '1',
      VITE_LEAD_WEBHOOK_URL: receiver.url('/changed'),
    };
    const second = vitrine(settings, { cwd });
    url = await second.url();
    expect(second.stdout).not.toMatch(new RegExp(`${password}|${ADMIN.password}|Building`));
    expect(await (await fetch(`${url}/service-worker.js`)).text()).toContain(
      receiver.url('/changed'),
    );
    expect(await leadIds(url, asAdmin(token))).toEqual([lead.id]);
    const added = await signIn(url, { ...ADMIN, email: 'admin@example.org' });
    expect(await leadIds(url, asAdmin(added))).toEqual([lead.id]);

    const { secret } = await saveDestination(url, token, receiver.url('/crm'));
    // So the server is killed while posts wait for their answers.
    receiver.answer('/crm', 'hang');
    const { sent, receipts } = await killUnderLoad(
      second,
      (count) => count >= 200 && receiver.posts('/crm').length > 0,
    );
    receiver.answer('/crm', 200);
    url = await vitrine(settings, { cwd }).url();
    const stored = () => leadIds(url, { apikey: settings.SUPABASE_SECRET_KEY });
    const survivors = new Set(await stored());
    expect([...receipts].filter((id) => !survivors.has(id))).toEqual([]);

    const unanswered = sent.filter(({ id }) => !receipts.has(id));
    expect(unanswered.length).toBeGreaterThan(0);
    while (unanswered.length > 0) await submit(url, unanswered.splice(0, 100));
    expect((await stored()).sort()).toEqual([lead, ...sent].map(({ id }) => id).sort());
    const postedLeads = () =>
      new Set(receiver.posts('/crm').map(({ body }) => JSON.parse(body).data.id));
    await expect
      .poll(() => postedLeads().size, { timeout: 60_000, interval: 200 })
      .toBe(sent.length);
    const events = receiver.events('/crm', secret);
    expect(new Set(events.map(({ id }) => id)).size, 'each is posted under one id').toBe(
      sent.length,
    );
    expect(events.length).toBeGreaterThan(sent.length);
  },
);
