import { expect } from '@playwright/test';

/** Closes a page that has a lead queued, and gives what fires its Background Sync as the browser would. */
export async function closeWithSyncPending(page) {
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).sync.getTags()))
    .toEqual(['outbox']);
  const [context, { origin }] = [page.context(), new URL(page.url())];
  const session = await context.newCDPSession(await context.newPage());
  const registered = new Promise((resolve) =>
    session.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [found] }) => found && resolve(found),
    ),
  );
  await session.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  await page.close();
  const event = { origin, registrationId, tag: 'outbox', lastChance: false };
  return () => session.send('ServiceWorker.dispatchSyncEvent', event);
}
