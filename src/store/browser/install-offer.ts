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
