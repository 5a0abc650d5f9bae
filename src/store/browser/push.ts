import { onDevice } from './web-storage';

const ENTRY = 'vitrine:alerts';

/** Undefined where this browser cannot be alerted, as in an iPhone's Safari outside the home screen. */
export async function pushManager(): Promise<PushManager | undefined> {
  return (await navigator.serviceWorker?.getRegistration())?.pushManager;
}

/**
 * The address of the subscription that the server was last given, or null if alerts are off here.
 * It outlasts a subscription that the browser drops, which is how that loss is noticed.
 */
export function savedEndpoint(): string | null {
  return onDevice.read(ENTRY) ?? null;
}

export function saveEndpoint(endpoint: string | null): void {
  onDevice.write(ENTRY, endpoint ?? undefined);
}

/** It needs no server: a push service delivers nothing to a subscription that has ended. */
export async function endPushSubscription(): Promise<void> {
  saveEndpoint(null);
  await (await (await pushManager())?.getSubscription())?.unsubscribe();
}
