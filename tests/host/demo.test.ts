import { mkdtemp, readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SAME_ORIGIN_KEY } from '../../src/domain/same-origin-key';
import { apiClient, dataOf } from '../support/api-client';
import { freshDataDir } from '../support/backend';
import { runCommand } from '../support/command';
import { WEBHOOK_HOST } from '../support/webhooks';

test('the demonstration prints a login for each role, and is apart from real data and webhooks', async () => {
  const parent = await mkdtemp(join(process.env.VITRINE_TEST_TMP, 'demo-'));
  await rename(await freshDataDir(), join(parent, 'data-demo'));
  const demo = runCommand({ DATA_DIR: join(parent, 'data') }, { args: ['demo'] });
  onTestFinished(() => demo.stop('SIGKILL'));
  const url = await demo.url();
  const callAs = async (role) => {
    const [, email] = new RegExp(`(\\S+@example.com) +${role}`).exec(demo.stdout);
    const [, password] = /Password for all +(\S+)/.exec(demo.stdout);
    const client = apiClient(url, SAME_ORIGIN_KEY);
    await dataOf(client.auth.signInWithPassword({ email, password }));
    return (name, args) => dataOf(client.rpc(name, args));
  };
  const leadsOf = async (call) =>
    (await call('pull_changes', { after_revision: 0, max_bytes: 1e6, removed_after: 0 })).leads;

  const campaign = await fetch(`${url}/campanha/exemplo-stories`);
  expect(campaign.status).toBe(200);
  expect(await campaign.text()).not.toContain(WEBHOOK_HOST);
  const marketing = await callAs('marketing');
  expect(await marketing('read_results', { group_by: 'campaign' })).toContainEqual(
    expect.objectContaining({ key: 'exemplo-stories' }),
  );
  expect(await marketing('read_spend')).toContainEqual(
    expect.objectContaining({ key: 'exemplo-stories', source: 'Meta Ads' }),
  );

  const admin = await callAs('admin');
  const leads = await leadsOf(admin);
  expect(leads.filter(({ context }) => !context.example)).toEqual([]);
  const atFair = leads.filter(({ event_id }) => event_id === 'feira-de-exemplo');
  expect(new Set(atFair.flatMap(({ context }) => context.device_id ?? [])).size).toBe(3);
  const [{ id: destination, name }] = await admin('list_destinations');
  expect(name).toBe('CRM de exemplo');
  const states = async (failed_only) =>
    (await admin('read_delivery_log', { destination, failed_only })).map(({ state }) => state);
  expect(await states(true)).toEqual(['failed']);
  await admin('resend_deliveries', { destination });
  await expect.poll(() => states(false), { interval: 200 }).toEqual(Array(6).fill('delivered'));

  const smtp = { host: 'smtp.example.com', port: 465, tls: true, username: '', password: '' };
  await expect(
    admin('save_mail', { ...smtp, sender_address: 'a@example.com', site: url }),
  ).rejects.toThrow('demonstration');
  await admin('test_mail', { address: 'a@example.com' });
  await expect.poll(() => demo.stdout).toContain('E-mail to a@example.com (printed, not sent)');

  const [own] = await leadsOf(await callAs('sales'));
  expect(own.data.name).toContain('Pessoa de exemplo');
  expect(await readdir(parent)).toEqual(['data-demo']);
});
