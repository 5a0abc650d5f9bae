import { readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hashSync } from 'bcryptjs';
import { securityHeaders } from '../../src/host/build/headers';
import { ROOT } from '../../src/host/paths';
import { expectSync, openSyncPanel, press, syncNow } from '../support/admin';
import { apiClient, dataOf } from '../support/api-client';
import { ADMIN } from '../support/backend';
import { runCommand } from '../support/command';
import { received, saved, sendLead } from '../support/forms';
import { collectErrors, offlineReady, signIn, visit } from '../support/page';
import { unpackRelease } from '../support/past-releases';
import { frozen } from '../support/released';
import { inlineCode } from '../support/script-free';
import { publish } from '../support/site-documents';
import { expect, run, test } from './fixtures';
import { KEYS, startProject } from './hosted-project';
import { freePort, fromGuide, pinned, startFunction, startTool, toolEnvironment } from './tools';

const RELEASE_1 = frozen('v1/requests');

test("the deployment guide's steps work, from release 1's data to a signed webhook", async ({
  folder,
  newDevice,
  receiver,
  atEnd,
}) => {
  const project = await startProject(folder);
  atEnd(project.close);
  const env = { ...(await toolEnvironment()), DATABASE_URL: project.databaseUrl };
  const follow = (start, cwd) => run('sh', ['-c', fromGuide(start)], { cwd, env });
  const pushMigrations = async (cwd) => {
    await follow(`npx ${pinned('supabase')} db push`, cwd);
    await project.restartApi();
  };
  const names = async () =>
    (await project.query(`select data ->> 'name' as name from form_submissions order by 1`)).map(
      ({ name }) => name,
    );
  const admin = apiClient(project.url, KEYS.publishable);
  const site = `http://127.0.0.1:${await freePort()}`;

  await test.step('release 1 is live, with an admin, leads and an edit', async () => {
    await pushMigrations(await unpackRelease(1, folder));
    await project.query(
      `insert into auth.users (id, email, encrypted_password, email_confirmed_at)
       values (gen_random_uuid(), $1, $2, now())`,
      [ADMIN.email, hashSync(ADMIN.password, 4)],
    );
    await project.query(fromGuide('insert into public.admins'));
    await dataOf(admin.auth.signInWithPassword(ADMIN));
    for (const name of ['submit_forms', 'apply_edits']) {
      await dataOf(admin.rpc(name, RELEASE_1[name].body));
    }
  });

  await test.step("the CLI pushes today's migrations onto it", async () => {
    expect(await project.query(`select rolsuper from pg_roles where rolname = user`)).toEqual([
      { rolsuper: false },
    ]);
    await pushMigrations(ROOT);
    expect(await names()).toEqual(['Visitante Agendado', 'Visitante na Fila']);
  });

  const sender = await test.step('the Edge Function starts under Deno', () =>
    startFunction('deliver', { SUPABASE_URL: project.url }));
  atEnd(sender.stop);
  /** What pg_cron and pg_net do on a hosted project. */
  const wake = async (apikey) =>
    (await fetch(sender.url, { method: 'POST', headers: { apikey } })).status;

  await test.step("the site is built, and Cloudflare's runtime serves it", async () => {
    const items = [{ id: 'eletro', formerSlugs: ['lojas'] }];
    await publish(project, 'content/segments/list', { items });
    const build = runCommand(
      {
        VITE_SUPABASE_URL: project.url,
        VITE_SUPABASE_ANON_KEY: KEYS.publishable,
        VITE_SITE_URL: site,
      },
      { args: ['build'], cwd: folder },
    );
    expect([await build.exitCode, build.stderr]).toEqual([0, '']);
    const host = await startTool(
      [
        pinned('wrangler'),
        'pages',
        'dev',
        'dist',
        '--ip=127.0.0.1',
        `--port=${new URL(site).port}`,
        '--inspector-port=0',
      ],
      /Ready on (\S+)/,
      { cwd: folder, env },
    );
    atEnd(host.stop);
    expect(host.log()).not.toMatch(/invalid (header|redirect) rule/i);
  });

  await test.step('it answers with the headers and redirects of the build', async () => {
    const get = (path) => fetch(site + path, { redirect: 'manual' });
    const home = await get('/');
    const html = await home.text();
    expect(html).toContain('Título editado');
    for (const [name, value] of Object.entries(securityHeaders(inlineCode(html)))) {
      expect(home.headers.get(name), name).toBe(value);
    }
    const statuses = { '/modelo-loja': 200, '/admin/leads': 200, '/estande': 200, '/nada': 404 };
    for (const [path, status] of Object.entries(statuses)) {
      expect((await get(path)).status, path).toBe(status);
    }
    const moved = await get('/segmentos/lojas');
    expect([moved.status, moved.headers.get('location')]).toEqual([301, '/segmentos/eletro']);
  });

  const phone = await newDevice(site, 'phone');
  await test.step("a browser's offline lead reaches a signed webhook and an alert", async () => {
    await project.query('update private.sender set allows_loopback = true');
    const crm = await dataOf(
      admin.rpc('save_destination', { name: 'CRM', url: receiver.url('/crm') }),
    );
    const subscription = receiver.subscription('/push');
    await dataOf(admin.rpc('save_subscription', subscription.args));

    const errors = collectErrors(phone.context());
    await visit(phone, '/?gclid=abc');
    await offlineReady(phone);
    await phone.context().setOffline(true);
    await visit(phone, '/modelo-loja');
    await sendLead(phone, {
      name: 'Visitante Novo',
      phone: '11900000001',
      email: 'novo@example.com',
    });
    await expect(saved(phone)).toBeVisible();
    await phone.context().setOffline(false);
    await expect(received(phone)).toBeVisible();
    expect(errors).toEqual([]);

    await project.query('update private.deliveries set next_at = now()');
    expect(await wake(KEYS.publishable)).toBe(401);
    expect(receiver.posts('/crm')).toEqual([]);
    expect(await wake(KEYS.secret)).toBe(204);
    await expect
      .poll(() => project.query('select from private.deliveries where next_at is not null'))
      .toEqual([]);
    const events = receiver.events('/crm', crm.secret);
    expect(events).toMatchObject([
      { type: 'lead.created', data: { name: 'Visitante Novo', gclid: 'abc' } },
    ]);
    expect(subscription.alerts()).toEqual([{ count: 1, id: events[0].data.id, name: 'Visitante' }]);
  });

  await test.step('the doctor finds no fault', async () => {
    const doctor = runCommand({}, { args: ['doctor', site] });
    expect(await doctor.exitCode, doctor.stdout + doctor.stderr).toBe(0);
  });

  await test.step("a backup is restored, and an admin's device returns what it lacks", async () => {
    await follow('pg_dump', folder);
    await phone.reload();
    await sendLead(phone, {
      name: 'Visitante Tardio',
      phone: '11900000002',
      email: 'tardio@example.com',
    });
    await expect(received(phone)).toBeVisible();
    const all = await names();
    const laptop = await newDevice(site, 'laptop');
    await signIn(laptop);
    await visit(laptop, '/admin/leads');
    await expect(laptop.getByText('Visitante Tardio')).toBeVisible();

    await laptop.context().setOffline(true);
    await symlink(join(ROOT, 'supabase'), join(folder, 'supabase'));
    const backup = join(folder, 'vitrine.sql');
    const whole = await readFile(backup, 'utf8');
    await writeFile(backup, whole.slice(0, whole.indexOf('COPY public.site_content')));
    await expect(follow('psql', folder)).rejects.toThrow('not a whole backup');
    expect(await names()).toEqual(all);
    await writeFile(backup, whole);
    await follow('psql', folder);
    expect(await names()).toEqual(all.filter((name) => name !== 'Visitante Tardio'));

    await laptop.context().setOffline(false);
    await syncNow(laptop);
    await expectSync(laptop, 'Precisa de atenção');
    await press(await openSyncPanel(laptop), 'Devolver ao banco de dados');
    await expect.poll(names).toEqual(all);
  });
});
