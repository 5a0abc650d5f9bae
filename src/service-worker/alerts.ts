import { deviceStore as db } from '@/store/database';
import { getMeta, requestSync } from '@/store/meta';

declare const self: ServiceWorkerGlobalScope;

/** What the sender pushes. Several leads come as a count, with no id or name. */
interface Alert {
  count: number;
  id: string | null;
  name?: string;
}

const TEXTS = {
  pt: { one: 'Novo lead', many: 'novos leads', body: 'Toque para atender.' },
  en: { one: 'New lead', many: 'new leads', body: 'Tap to answer.' },
};
/** The parts of a burst that come this close together add up in one notification. */
const BURST_MS = 120_000;

const alertOf = ({ data }: Notification): Alert => data;
const countOf = (shown: Notification[]): number =>
  shown.reduce((sum, notification) => sum + alertOf(notification).count, 0);

/** Every push shows a notification, or the browser ends the subscription. */
export async function showAlert(alert: Alert): Promise<void> {
  const { registration, navigator } = self;
  const t = TEXTS[navigator.language.startsWith('pt') ? 'pt' : 'en'];
  const signedIn = await getMeta(db, 'account').catch(() => undefined);
  const shown = alert.id ? [] : await registration.getNotifications();
  const burst = shown.filter(({ tag }) => Number(tag) > Date.now() - BURST_MS);
  const tag = alert.id ?? burst[0]?.tag ?? String(Date.now());
  const count = alert.count + countOf(burst);
  const title =
    count > 1 ? `${count} ${t.many}` : [t.one, signedIn && alert.name].filter(Boolean).join(': ');
  const data: Alert = { count, id: alert.id };
  await registration.showNotification(title, {
    body: t.body,
    tag,
    data,
    icon: '/icons/icon-192.png',
  });
  // An open panel pulls the lead now, and not at its next poll.
  await requestSync(db);
  await navigator.setAppBadge?.(countOf(await registration.getNotifications()));
}

export async function openAlert(notification: Notification): Promise<void> {
  const { id } = alertOf(notification);
  const url = `/admin/leads?${id ? `lead=${id}` : 'view=queue'}`;
  notification.close();
  const panel = (await self.clients.matchAll({ type: 'window' })).find((client) =>
    new URL(client.url).pathname.startsWith('/admin'),
  );
  // The panel goes there by itself, since loading the page again would lose what is being typed.
  panel?.postMessage({ open: url });
  await (panel?.focus() ?? self.clients.openWindow(url));
}
