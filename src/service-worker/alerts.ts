import { inLanguage, languageOf, type Messages } from '@/domain/language';
import { pause } from '@/domain/pause';
import { DECLARED } from '@/domain/pipeline/work-fields';
import { deviceStore as db } from '@/store/database';
import { getMeta, requestSync } from '@/store/meta';

declare const self: ServiceWorkerGlobalScope;

/** What the sender pushes. Several leads come as a count, with no id or name. */
interface Alert {
  count: number;
  id: string | null;
  name?: string;
  /** Set for someone who was here already: why they call for attention. */
  news?: string;
  /** They were a colleague's, so they are not new. */
  handedOn?: boolean;
}

const messages = {
  one: { pt: 'Novo lead', en: 'New lead' },
  many: (count: number) => ({ pt: `${count} novos leads`, en: `${count} new leads` }),
  handedOn: {
    one: { pt: 'Lead repassado', en: 'Lead handed on' },
    many: (count: number) => ({
      pt: `${count} leads repassados aguardam contato`,
      en: `${count} leads were handed on and await a call`,
    }),
  },
  body: { pt: 'Toque para atender.', en: 'Tap to answer.' },
  newsBody: { pt: 'Toque para ver.', en: 'Tap to see.' },
} satisfies Messages;

/** How long an alert waits for the store to say whether anyone is signed in. */
const STORE_MS = 2000;

const alertOf = ({ data }: Notification): Alert => data;

/** iOS keeps both notifications of a lead that was announced twice. */
function countLeads(shown: Notification[]): number {
  const counts = new Map(shown.map(alertOf).map(({ id, count }, at) => [id ?? at, count]));
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

/**
 * Every push shows a notification, or the browser ends the subscription. Each counts only its own
 * leads, because iOS keeps the earlier ones on the screen whatever their tag.
 */
export async function showAlert({ count, id, name, news, handedOn }: Alert): Promise<void> {
  const { registration, navigator } = self;
  const language = languageOf(navigator.language);
  const t = inLanguage(messages, language);
  const signedIn = await Promise.race([getMeta(db, 'account').catch(() => {}), pause(STORE_MS)]);
  const { one, many } = handedOn ? t.handedOn : t;
  const what = DECLARED.get('news')?.options?.[news ?? '']?.[language] ?? one;
  const title = count > 1 ? many(count) : [what, signedIn && name].filter(Boolean).join(': ');
  const data: Alert = { count, id };
  await registration.showNotification(title, {
    body: news ? t.newsBody : t.body,
    tag: id ?? '',
    data,
    icon: '/icons/icon-192.png',
  });
  // The list may not hold the new one yet.
  const waiting = Math.max(count, countLeads(await registration.getNotifications()));
  await navigator.setAppBadge?.(waiting).catch(() => {});
  // An open panel pulls the lead now, and not at its next poll.
  await requestSync(db);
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
