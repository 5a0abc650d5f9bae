import { create } from 'zustand';

/** Chromium's `beforeinstallprompt`. Safari has none. */
interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

export const useInstallation = create<{ offer?: InstallOffer; justInstalled?: true }>(() => ({}));

/** Call at start-up: the browser makes its offer once, before the screen that uses it has loaded. */
export function watchInstallation(): void {
  addEventListener('beforeinstallprompt', (offer) =>
    useInstallation.setState({ offer: offer as InstallOffer }),
  );
  addEventListener('appinstalled', () =>
    useInstallation.setState({ offer: undefined, justInstalled: true }),
  );
}

/** Whether this window was opened from an iPad's or an iPhone's home screen. */
export function isAppleHomeScreenApp(): boolean {
  return 'standalone' in navigator && navigator.standalone === true;
}

/** Whether this window is the installed app, as opposed to a browser tab. */
export function isInstalledApp(): boolean {
  return matchMedia('(display-mode: standalone)').matches || isAppleHomeScreenApp();
}
