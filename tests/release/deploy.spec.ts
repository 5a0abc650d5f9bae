import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hashSync } from 'bcryptjs';
import { securityHeaders } from '../../src/host/build/headers';
import { ROOT } from '../../src/host/paths';
import { expectSync, openSyncPanel, press, syncNow } from '../support/admin';
import { apiClient, dataOf } from '../support/api-client';
import { ADMIN } from '../support/backend';
import { addCof, CPF, pdf, sha256 } from '../support/cof';
import { runCommand } from '../support/command';
import { received, saved, sendLead } from '../support/forms';
import { SMTP_LOGIN, startMailbox } from '../support/mailbox';
import { collectErrors, offlineReady, signIn, visit } from '../support/page';
import { unpackRelease } from '../support/past-releases';
import { frozen } from '../support/released';
import { inlineCode } from '../support/script-free';
import { publish } from '../support/site-documents';
import { expect, run, test } from './fixtures';
import { KEYS, startProject } from './hosted-project';
import { freePort, fromGuide, localCertificate, pinned, startTool, toolEnvironment } from './tools';

const RELEASE_1 = frozen('v1/requests');

test("the deployment guide's steps work, from release 1's data to a signed webhook and a COF's receipt", async ({
  folder,
  newDevice,
  receiver,
  atEnd,
}) => {
  const project = await startProject(folder);
  atEnd(project.close);
  const env = { ...(await toolEnvironment()), SUPABASE_SECRET_KEY: KEYS.secret };
  const follow = (start, cwd, { databaseUrl, url } = project) =>
    run('sh', ['-c', fromGuide(start)], {
      cwd,
      env: { ...env, DATABASE_URL: databaseUrl, PROJECT_URL: url, FORMER_URL: project.url },
    });
  const pushMigrations = async (cwd, target = project) => {
    await follow(`npx ${pinned('supabase')} db push`, cwd, target);
    await target.restartApi();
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

  const { authority, ...certificate } = await localCertificate(folder);
  const sender = await test.step('the sender starts under Deno', () =>
    project.deploy('deliver', { DENO_CERT: authority }));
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

  await test.step('the doctor names a public COF and each missing function, and then no fault', async () => {
    const doctor = async () => {
      const command = runCommand({}, { args: ['doctor', site] });
      return [await command.exitCode, command.stdout.match(/^FAULT.*/gm)];
    };
    await project.query(`update storage.buckets set public = true where id = 'cof'`);
    expect(await doctor()).toEqual([
      1,
      ['"cof" bucket is public', '"receive" is not deployed', '"candidate" is not deployed'].map(
        (words) => expect.stringContaining(words),
      ),
    ]);
    await project.query(`update storage.buckets set public = false where id = 'cof'`);
    for (const name of ['receive', 'candidate']) await project.deploy(name);
    expect(await doctor()).toEqual([0, null]);
  });

  const mailbox = await startMailbox({ secure: true, ...certificate });
  atEnd(mailbox.close);
  const COF = Buffer.concat([pdf(), Buffer.alloc(25 * 2 ** 20 - pdf().length)]);
  const asCandidate = (name, args, { url } = project) =>
    dataOf(apiClient(url, KEYS.publishable).rpc(name, args));
  const downloadHash = async (claim, { url } = project) => {
    const init = { method: 'POST', body: JSON.stringify(claim) };
    const reply = await fetch(`${url}/functions/v1/candidate/cof`, init);
    return reply.ok ? sha256(Buffer.from(await reply.arrayBuffer())) : reply.status;
  };
  const nextMail = async () => {
    const count = mailbox.mails.length;
    expect(await wake(KEYS.secret)).toBe(204);
    await expect.poll(() => mailbox.mails.length, { message: sender.log() }).toBe(count + 1);
    return mailbox.to('novo@example.com').at(-1);
  };

  const { token, receipt, offer } =
    await test.step('a COF of 25 MB goes from its e-mail, over TLS, to a receipt', async () => {
      await dataOf(admin.rpc('save_mail', mailbox.settings(site)));
      const version = await addCof(admin, { bytes: COF });
      const [{ id: lead }] = await project.query(
        `select id from form_submissions where data ->> 'email' = 'novo@example.com'`,
      );
      await dataOf(admin.rpc('send_cof', { lead, version }));
      const mail = await nextMail();
      expect(mailbox.logins).toMatchObject([{ ...SMTP_LOGIN, secure: true }]);
      const [, link] = /\/candidato#(?!sair=)([\w-]+)/.exec(mail.text);

      await asCandidate('request_cof_code', { token: link });
      const [code] = /^\d{6}$/m.exec((await nextMail()).text);
      const { pass } = await asCandidate('check_cof_code', { token: link, code });
      const downloaded = await downloadHash({ token: link, pass });
      const signed = { full_name: 'Visitante Novo', cpf: CPF, accepted: true };
      const given = await asCandidate('confirm_cof', { token: link, pass, ...signed });
      expect([downloaded, given.sha256]).toEqual([sha256(COF), sha256(COF)]);
      expect((await nextMail()).text).toContain(given.sha256);
      return { token: link, receipt: given, offer: mail };
    });

  await test.step('one click unsubscribes, and opening the same address does not', async () => {
    const [, address] = /^List-Unsubscribe:\s*<(.+)>/im.exec(offer.raw);
    const isOut = async () => (await asCandidate('read_candidate', { token })).opted_out;
    const opened = await fetch(address, { redirect: 'manual' });
    expect(opened.headers.get('location')).toContain(`${site}/candidato#sair=`);
    expect(await isOut()).toBe(false);
    const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
    expect((await fetch(address, { method: 'POST', body })).status).toBe(200);
    expect(await isOut()).toBe(true);
  });

  /** The receipt, the file that it names and the presentation, as a candidate gets them from `target`. */
  async function expectKept(target) {
    expect((await asCandidate('read_candidate', { token }, target)).cof.receipts).toEqual([
      receipt,
    ]);
    expect(await downloadHash({ token, receipt: receipt.id }, target)).toBe(receipt.sha256);
    const { documents } = await asCandidate('pull_site', { known: '' }, target);
    const { presentationUrl } = documents['settings/confirmation'];
    expect(new URL(presentationUrl).origin).toBe(target.url);
    expect(Buffer.from(await (await fetch(presentationUrl)).arrayBuffer())).toEqual(pdf('Rede'));
  }

  await test.step("a backup is restored, and an admin's device returns what it lacks", async () => {
    const library = admin.storage.from('media');
    const name = `${randomUUID()}.pdf`;
    await dataOf(library.upload(name, pdf('Rede'), { contentType: 'application/pdf' }));
    const presentationUrl = library.getPublicUrl(name).data.publicUrl;
    await publish(project, 'settings/confirmation', { presentationUrl });
    for (const part of ['src', 'supabase']) await symlink(join(ROOT, part), join(folder, part));
    await follow('pg_dump', folder);
    await follow('node src/host/cli.js files save', folder);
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

  await test.step('the receipt is as it was, and files that were lost come back', async () => {
    await rm(join(folder, 'uploads'), { recursive: true });
    await mkdir(join(folder, 'uploads'));
    expect(await downloadHash({ token, receipt: receipt.id })).toBe(502);
    await follow('node src/host/cli.js files restore', folder);
    await expectKept(project);
  });

  await test.step('the same backup gives a new project the receipt and the files', async () => {
    const fresh = await startProject(join(folder, 'new'));
    atEnd(fresh.close);
    await pushMigrations(ROOT, fresh);
    for (const start of ['sed', 'psql', 'node src/host/cli.js files restore'])
      await follow(start, folder, fresh);
    await fresh.query(fromGuide('select public.finish_restore'));
    await fresh.deploy('candidate');
    await expectKept(fresh);
  });
});
