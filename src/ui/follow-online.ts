/** Tells `listener` whether the device has a network, now and on each change. */
export function followOnline(listener: (online: boolean) => void, signal: AbortSignal): void {
  const tell = (): void => listener(navigator.onLine);
  addEventListener('online', tell, { signal });
  addEventListener('offline', tell, { signal });
  tell();
}
