import * as v from 'valibot';
import { AccountError } from '@/remote/auth';
import { pushManager } from '@/store/browser/push';
import { callAsUser } from './session';

export type PushState = 'unsupported' | 'blocked' | 'off' | 'on';

async function subscribe(manager: PushManager): Promise<void> {
  const { key } = await callAsUser('read_push_key', {}, v.object({ key: v.nullable(v.string()) }));
  if (!key) throw new AccountError('sender_stopped');
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await manager.subscribe(options).catch(async (error: Error) => {
    // The browser holds a subscription under another key, as it does once the database is replaced.
    if (error.name !== 'InvalidStateError') throw error;
    await (await manager.getSubscription())?.unsubscribe();
    return manager.subscribe(options);
  });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  const args = { endpoint: subscription.endpoint, p256dh, auth_secret: auth };
  await callAsUser('save_subscription', args, v.unknown());
}

/** A subscription ends with its session, so this also ties the browser's to the current one. */
export async function confirmPush(): Promise<PushState> {
  const manager = await pushManager();
  if (!manager) return 'unsupported';
  if (Notification.permission === 'denied') return 'blocked';
  if (!(await manager.getSubscription())) return 'off';
  await subscribe(manager);
  return 'on';
}

/** Call it straight from a tap: Safari asks for permission at no other time. */
export async function startPush(): Promise<void> {
  const manager = (await Notification.requestPermission()) === 'granted' && (await pushManager());
  if (manager) await subscribe(manager);
}
