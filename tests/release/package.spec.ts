import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../src/host/paths';
import { apiClient, dataOf } from '../support/api-client';
import { ADMIN } from '../support/backend';
import { runCommand } from '../support/command';
import { LEAD, received, saved, sendLead } from '../support/forms';
import { offlineReady, visit } from '../support/page';
import { expect, run, test } from './fixtures';

const KEY = 'sb_publishable_for-the-package-test-0123456789';

/** Each gives what `npm install` takes. */
const SOURCES = {
  'npm pack': async (folder) => {
    const { stdout } = await run('npm', ['pack', ROOT, '--silent'], { cwd: folder });
    return join(folder, stdout.trim());
  },
  // This is the last commit, without uncommitted changes.
  'a git URL': async () => {
    const { stdout } = await run('git', ['rev-parse', 'HEAD'], { cwd: ROOT });
    return `git+${pathToFileURL(ROOT)}#${stdout.trim()}`;
  },
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it takes an offline lead to a signed webhook`, async ({
    folder,
    newDevice,
    receiver,
    atEnd,
  }) => {
    const cwd = join(folder, 'site');
    await mkdir(cwd);
    await writeFile(join(cwd, 'package.json'), '{}');
    await run('npm', ['install', '--no-audit', '--no-fund', await source(folder)], { cwd });
    const server = runCommand(
      {
        ADMIN_PASSWORD: ADMIN.password,
        SUPABASE_PUBLISHABLE_KEY: KEY,
        ALLOW_LOCAL_DESTINATIONS: '1',
      },
      { cwd, program: join(cwd, 'node_modules/.bin/vitrine') },
    );
    atEnd(server.stop);
    const url = await server.url();

    const admin = apiClient(url, KEY);
    await dataOf(admin.auth.signInWithPassword(ADMIN));
    const { secret } = await dataOf(
      admin.rpc('save_destination', { name: 'CRM', url: receiver.url('/crm') }),
    );

    const phone = await newDevice(url, 'phone');
    await visit(phone, '/');
    await offlineReady(phone);
    await phone.context().setOffline(true);
    await phone.reload();
    await sendLead(phone);
    await expect(saved(phone)).toBeVisible();
    await phone.context().setOffline(false);
    await expect(received(phone)).toBeVisible();
    await expect
      .poll(() => receiver.events('/crm', secret))
      .toMatchObject([{ type: 'lead.created', data: { name: LEAD.name } }]);
  });
}
