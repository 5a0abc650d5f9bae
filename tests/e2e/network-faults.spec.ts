import { syncNow } from '../support/admin';
import { expect, test } from '../support/fixtures';
import { captureForm, fillLead, received, saved, sendLead } from '../support/forms';
import { onSubmit, readOutbox } from '../support/outbox';
import { visit } from '../support/page';
import { publish } from '../support/site-documents';
import { storedLeads } from '../support/submissions';

const count = (backend) => async () => (await storedLeads(backend)).length;

test.describe('with no Background Sync, as on an iPad', () => {
  test.use({ serviceWorkers: 'block' });

  test('repeated taps and three lost replies leave one row', async ({ page, server, backend }) => {
    const calls = onSubmit(server, (response, pass, call) => {
      // The server does its work, and the connection drops instead of carrying the answer.
      if (call <= 3) response.write = response.end = () => response.destroy();
      pass();
    });
    await visit(page, '/modelo-office');
    await fillLead(page);
    await captureForm(page)
      .locator('[type=submit]')
      .evaluate((button) => {
        const tap = () => [button.click(), button.click()];
        // Like a real tap, this one goes ahead of React's drawing of the confirmation.
        const { add } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.add = function (...given) {
          this.transaction.addEventListener('complete', () =>
            scheduler.postTask(tap, { priority: 'user-blocking' }),
          );
          IDBObjectStore.prototype.add = add;
          return add.apply(this, given);
        };
        tap();
      });
    await expect.poll(() => syncNow(page).then(calls)).toBeGreaterThan(3);
    await expect(received(page)).toBeVisible();
    expect(await storedLeads(backend)).toHaveLength(1);
  });

  test('a lead outlasts days of refusals, a login page and a page closed mid-send, on the timer alone', async ({
    page,
    context,
    server,
    backend,
  }) => {
    const answers = [
      ...[500, 429, 401].map((status) => [status, '{"message":"no"}']),
      [200, '<html><form>Entre no Wi-Fi</form></html>'],
      [200, '[]'],
    ];
    const calls = onSubmit(server, (response, _pass, call) => {
      const [status, body] = answers[call - 1] ?? [];
      if (status) response.writeHead(status).end(body);
    });
    const eightDaysAgo = Date.now() - 8 * 86_400_000;
    await page.clock.install({ time: eightDaysAgo });
    // Told the server's time, the page would take its own clock for a wrong one.
    await page.route('**/rpc/pull_site*', (route) => route.abort());
    await visit(page, '/modelo-office');
    await sendLead(page);
    await expect
      .poll(() => page.clock.fastForward(5000).then(calls), { intervals: [100] })
      .toBeGreaterThan(answers.length);
    await expect(saved(page)).toBeVisible();
    await page.close();

    server.intercept();
    await visit(await context.newPage(), '/termos');
    await expect.poll(count(backend)).toBe(1);
    const [{ captured_at }] = await storedLeads(backend);
    expect(Math.abs(Date.parse(captured_at) - eightDaysAgo)).toBeLessThan(3_600_000);
  });

  test("a webhook that refuses CORS, then fails, is retried under the same id, and the form's own gets the lead meanwhile", async ({
    page,
    backend,
    webhooks,
  }) => {
    await publish(backend, 'forms/contact', { webhookUrl: webhooks.url('crm') });
    webhooks.behave('lead', 'refuse-cors');
    await visit(page, '/modelo-office');
    await sendLead(page);
    await expect(received(page)).toBeVisible();
    const [{ id }] = await storedLeads(backend);
    await expect.poll(() => webhooks.received('crm')).toMatchObject([{ id }]);
    await expect
      .poll(() => readOutbox(page))
      .toMatchObject({ deliveries: [{ id, failure: { kind: 'network' } }] });

    webhooks.behave('lead', 'fail');
    await expect.poll(() => webhooks.attempts('lead')).not.toEqual([]);
    webhooks.behave('lead', 'accept');
    await syncNow(page);
    await expect.poll(() => webhooks.received('lead')).toMatchObject([{ id }]);
  });

  test('another tab sends for one that froze mid-sync', async ({
    page,
    context,
    server,
    backend,
    webhooks,
  }) => {
    const calls = onSubmit(server, (_response, pass, call) => call > 1 && pass());
    // With its timers dead, the tab keeps its lock for as long as its request hangs.
    await page.addInitScript(() => {
      const { setTimeout: start } = window;
      window.setTimeout = (work, ms, ...rest) => (ms >= 10_000 ? 0 : start(work, ms, ...rest));
    });
    await visit(page, '/modelo-office');
    await sendLead(page);
    await expect.poll(() => [calls(), webhooks.received('lead').length]).toEqual([1, 1]);
    await expect.poll(async () => (await readOutbox(page)).deliveries).toHaveLength(1);

    const other = await context.newPage();
    // This one's patience with a lock is cut from 16 s.
    await other.addInitScript(() => {
      const { setTimeout: start } = window;
      window.setTimeout = (work, ms, ...rest) => start(work, ms === 16_000 ? 500 : ms, ...rest);
    });
    await visit(other, '/termos');
    await expect.poll(count(backend), { timeout: 10_000 }).toBe(1);
    expect(webhooks.received('lead')).toHaveLength(1);
  });
});
