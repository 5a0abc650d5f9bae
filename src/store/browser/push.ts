/** Undefined where this browser cannot be alerted, as in an iPhone's Safari outside the home screen. */
export async function pushManager(): Promise<PushManager | undefined> {
  return (await navigator.serviceWorker?.getRegistration())?.pushManager;
}

/** It needs no server: the push service answers 410 from now on. */
export async function endPushSubscription(): Promise<void> {
  await (await (await pushManager())?.getSubscription())?.unsubscribe();
}
