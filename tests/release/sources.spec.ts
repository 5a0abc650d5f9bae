// The same posts go to the receiver inside `npm start`, and to the Edge Functions under Deno. Google and Meta are mocks.
import { join } from 'node:path';
import { hashSync } from 'bcryptjs';
import { SAME_ORIGIN_KEY } from '../../src/domain/same-origin-key';
import { ROOT } from '../../src/host/paths';
import { apiClient, dataOf } from '../support/api-client';
import { ADMIN } from '../support/backend';
import { runCommand } from '../support/command';
import { leadgenPost, META, startMeta } from '../support/meta';
import { googleLead, PORTAL_LEAD, posting } from '../support/sources';
import { expect, run, test } from './fixtures';
import { KEYS, startProject } from './hosted-project';
import { freePort, fromGuide, pinned, startFunction, toolEnvironment } from './tools';

/** Each gives an admin's client, `reach` for where a source's address is served, `wake` for the sender, and `kill` and `start`. */
const RUNTIMES = {
  async Node({ folder, atEnd, META_GRAPH_URL }) {
    const settings = {
      PORT: await freePort(),
      DATA_DIR: join(folder, 'data'),
      ADMIN_EMAIL: ADMIN.email,
      ADMIN_PASSWORD: ADMIN.password,
      ALLOW_LOCAL_DESTINATIONS: '1',
      META_GRAPH_URL,
    };
    let server;
    const start = () => (server = runCommand(settings)).url();
    atEnd(() => server.stop());
    const admin = apiClient(await start(), SAME_ORIGIN_KEY);
    return { admin, reach: (url) => url, wake() {}, kill: () => server.stop('SIGKILL'), start };
  },

  async Deno({ folder, atEnd, META_GRAPH_URL }) {
    const project = await startProject(folder);
    atEnd(project.close);
    const env = { ...(await toolEnvironment()), DATABASE_URL: project.databaseUrl };
    await run('sh', ['-c', fromGuide(`npx ${pinned('supabase')} db push`)], { cwd: ROOT, env });
    await project.restartApi();
    await project.query(
      `insert into auth.users (id, email, encrypted_password, email_confirmed_at) values (gen_random_uuid(), $1, $2, now())`,
      [ADMIN.email, hashSync(ADMIN.password, 4)],
    );
    await project.query(fromGuide('insert into public.admins'));

    const settings = {
      SUPABASE_URL: project.url,
      SUPABASE_SECRET_KEYS: JSON.stringify({ default: KEYS.secret }),
      META_GRAPH_URL,
    };
    const sender = await startFunction('deliver', settings);
    atEnd(sender.stop);
    let receiver;
    const start = async () => (receiver = await startFunction('receive', settings));
    await start();
    atEnd(() => receiver.stop());
    return {
      admin: apiClient(project.url, KEYS.publishable),
      // A hosted project's gateway passes on the path from the function's name.
      reach: (url) => url.replace(`${project.url}/functions/v1/`, receiver.url),
      wake: () => fetch(sender.url, { method: 'POST', headers: { apikey: KEYS.secret } }),
      kill: () => receiver.stop('SIGKILL'),
      start,
    };
  },
};

for (const [name, startRuntime] of Object.entries(RUNTIMES)) {
  test(`under ${name}, every source's lead is stored once or shown as failed`, async ({
    folder,
    atEnd,
  }) => {
    const meta = await startMeta();
    atEnd(meta.close);
    const { admin, reach, wake, kill, start } = await startRuntime({
      folder,
      atEnd,
      META_GRAPH_URL: meta.url,
    });
    await dataOf(admin.auth.signInWithPassword(ADMIN));
    const call = (fn, args) => dataOf(admin.rpc(fn, args));
    const send = async ({ url }, init) => (await fetch(reach(url), init)).status;
    const leadsOf = async ({ id }) => {
      await wake();
      const leads = await dataOf(
        admin.from('form_submissions').select('data,context').order('revision'),
      );
      return leads.filter(({ context }) => context.source_id === id);
    };
    const statesOf = async ({ id }) => {
      await wake();
      return (await call('read_source_log', { source: id })).map(({ state }) => state).sort();
    };

    await test.step('a plain webhook', async () => {
      const portal = await call('save_source', { name: 'Portal', kind: 'webhook' });
      const form = new FormData();
      for (const [field, value] of Object.entries(PORTAL_LEAD)) form.set(field, value);
      const latin = 'application/x-www-form-urlencoded; charset=ISO-8859-1';
      for (const [status, ...body] of [
        [200, PORTAL_LEAD],
        [200, new URLSearchParams(PORTAL_LEAD)],
        [200, form],
        [200, 'nome=Jos%E9+Lima&email=jose%40example.com', latin],
        [200, { ...PORTAL_LEAD, test: true }],
        [202, { nome: 'Sem Contato' }],
        [413, { obs: 'a'.repeat(70_000) }],
      ]) {
        expect(await send(portal, posting(...body))).toBe(status);
      }
      expect(await send({ url: `${portal.url}0` }, posting(PORTAL_LEAD))).toBe(401);
      expect((await leadsOf(portal)).map(({ data }) => data.name)).toEqual([
        PORTAL_LEAD.nome,
        'José Lima',
      ]);
      expect(await statesOf(portal)).toEqual(['failed', 'stored', 'stored', 'test']);
    });

    await test.step('Google', async () => {
      const google = await call('save_source', { name: 'Google', kind: 'google' });
      expect(await send(google, posting(googleLead('errada')))).toBe(401);
      for (const lead of [{}, {}, { id: 'teste', isTest: true }]) {
        expect(await send(google, posting(googleLead(google.secret, lead)))).toBe(200);
      }
      expect(await leadsOf(google)).toMatchObject([
        { context: { utm_campaign: '98765432109876543' } },
      ]);
      expect(await statesOf(google)).toEqual(['stored', 'test']);
    });

    await test.step('Meta', async () => {
      const source = await call('save_source', { name: 'Meta', kind: 'meta' });
      const setUp = (token) =>
        call('set_up_meta_source', {
          source: source.id,
          page: META.page,
          app_secret: META.appSecret,
          token,
        });
      const tell = (leads, options) =>
        send(source, { method: 'POST', ...leadgenPost(leads, options) });
      const ids = async () =>
        (await leadsOf(source)).map(({ context }) => context.meta_lead_id).sort();
      const trouble = async () => (await wake(), await call('list_sources')).at(-1).trouble;
      const handshake = `?hub.mode=subscribe&hub.challenge=1158201444&hub.verify_token=${source.secret}`;
      expect(await (await fetch(reach(source.url) + handshake)).text()).toBe('1158201444');
      await setUp(META.pageToken);

      const [first, trial] = [meta.addLead(), meta.addTestLead()];
      expect(await tell([first], { appSecret: 'errado' })).toBe(401);
      for (const told of [[first, trial], [first]]) expect(await tell(told)).toBe(200);
      await expect.poll(() => statesOf(source)).toEqual(['stored', 'test']);

      meta.expired.add(META.pageToken);
      const late = meta.addLead();
      expect(await tell([late])).toBe(200);
      await expect.poll(trouble).toBe('bad_token');
      // Meta never tells of these, and lists them two at a time.
      const untold = Array.from({ length: 5 }, () =>
        meta.addLead({}, { created_time: Date.now() + 1000 }),
      );
      Object.assign(meta, { pageSize: 2, pageToken: `${META.pageToken}2` });
      await setUp(meta.pageToken);
      await expect.poll(ids).toEqual([first, late, ...untold].map(({ id }) => id));
      await expect.poll(trouble).toBeNull();
    });

    await test.step('the receiver is killed while it takes posts', async () => {
      const busy = await call('save_source', { name: 'Portal movimentado', kind: 'webhook' });
      const [sent, confirmed] = [[], []];
      const post = (email) => send(busy, posting({ email })).catch(() => 0);
      let killed;
      const sendUntilDead = async () => {
        for (;;) {
          const email = `visitante${sent.length}@portal.example.com`;
          sent.push(email);
          if ((await post(email)) !== 200) return;
          if (confirmed.push(email) === 60) killed = kill();
        }
      };
      await Promise.all(Array.from({ length: 8 }, sendUntilDead));
      await killed;
      await start();
      const emails = async () => (await leadsOf(busy)).map(({ data }) => data.email).sort();
      expect(confirmed.length).toBeGreaterThanOrEqual(60);
      expect(await emails()).toEqual(expect.arrayContaining(confirmed));
      for (const email of sent) expect(await post(email)).toBe(200);
      expect(await emails()).toEqual(sent.sort());
    });
  });
}
