import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { screen } from '@testing-library/react';
import { expect, onTestFinished, vi } from 'vitest';
import { confirmPush } from '../../src/online/push';
import { test } from '../support/connected';
import { lead, storeLeads } from '../support/leads';
import { expectSync, expectText, openAdmin, press, syncNow } from '../support/screens';
import { makeDue, testSender } from '../support/sender';
import { submission } from '../support/submissions';

const STOPPED = 'Os avisos de lead novo pararam neste aparelho';

/** A browser that can be alerted. With `needsTap`, it makes no subscription until it is asked again. */
function pushBrowser() {
  const browser = { subscription: null, needsTap: false, permission: 'granted' };
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const pushManager = {
    getSubscription: async () => browser.subscription,
    async subscribe() {
      if (browser.needsTap) throw new DOMException('', 'NotAllowedError');
      return (browser.subscription ??= {
        endpoint: `https://push.example.com/${randomUUID()}`,
        toJSON: () => ({ keys }),
        unsubscribe: async () => (browser.subscription = null),
      });
    },
  };
  browser.requestPermission = async () => ((browser.needsTap = false), browser.permission);
  vi.stubGlobal('Notification', browser);
  const value = Object.assign(new EventTarget(), {
    getRegistration: async () => ({ pushManager }),
  });
  Object.defineProperty(navigator, 'serviceWorker', { value, configurable: true });
  onTestFinished(() => delete navigator.serviceWorker);
  return browser;
}

const send = (backend) => testSender(backend.query, { resolve: async () => ['93.184.215.14'] })();
const comeBack = () => document.dispatchEvent(new Event('visibilitychange'));
const endpoints = async (backend) =>
  (await backend.query('select url from private.destinations')).map(({ url }) => url);

async function turnAlertsOn(backend) {
  const browser = pushBrowser();
  await send(backend);
  await openAdmin(backend, '/admin/settings');
  await press('Ativar avisos');
  await expectText('Ativados neste aparelho.');
  return browser;
}

test('a subscription that the browser or the push service has ended is replaced, with no word', async ({
  backend,
  network,
}) => {
  const browser = await turnAlertsOn(backend);
  const expectReplaced = async ({ endpoint }) => {
    comeBack();
    await expect.poll(() => browser.subscription?.endpoint ?? endpoint).not.toBe(endpoint);
    await expect.poll(() => endpoints(backend)).toContain(browser.subscription.endpoint);
    expect(await confirmPush()).toBe('on');
  };
  const dropped = browser.subscription;
  await dropped.unsubscribe();
  await expectReplaced(dropped);

  network.intercept('push.example.com', () => new Response(null, { status: 410 }));
  await backend.client().rpc('submit_forms', { batch: JSON.stringify([submission()]) });
  await makeDue(backend.query);
  await send(backend);
  expect(await endpoints(backend)).toEqual([]);
  await expectReplaced(browser.subscription);
  expect(screen.queryByText(STOPPED)).toBeNull();
});

test('alerts that only a tap can bring back are shown as stopped, until they are on or given up', async ({
  backend,
}) => {
  const browser = await turnAlertsOn(backend);
  Object.assign(browser, { subscription: null, needsTap: true });
  comeBack();
  await expectText(STOPPED);
  await expectText('Desativados neste aparelho.');
  await press('Ativar avisos');
  await expectText('Ativados neste aparelho.');
  expect(screen.queryByText(STOPPED)).toBeNull();

  browser.permission = 'denied';
  comeBack();
  await expectText(STOPPED);
  await press('Deixar desativados');
  browser.permission = 'granted';
  expect(await confirmPush()).toBe('off');
  expect(screen.queryByText(STOPPED)).toBeNull();
});

test("an open panel does not call a colleague's former leads new", async ({ backend }) => {
  const [leaver, heir] = [
    await backend.createUser({ email: 'a@example.com', role: 'sales' }),
    await backend.createUser({ email: 'b@example.com', role: 'sales' }),
  ];
  await backend.query(`update sync_state set assignment = 'turn'`);
  await storeLeads(
    backend,
    [1, 2].map(() => lead({}, { work: { owner_id: leaver.id } })),
  );
  await openAdmin(backend, '/admin/settings', heir);
  await expectSync('Sincronizado');
  await backend.query('delete from admins where user_id = $1', [leaver.id]);
  await backend.client().rpc('submit_forms', { batch: JSON.stringify([submission()]) });
  syncNow();
  await expectText(/ · 2 leads repassados aguardam contato$/);
  await expectText('Novo lead recebido');
});
