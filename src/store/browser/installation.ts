/** Whether this window was opened from an iPad's or an iPhone's home screen. */
export function isAppleHomeScreenApp(): boolean {
  return 'standalone' in navigator && navigator.standalone === true;
}

/** Whether this window is the installed app, as opposed to a browser tab. */
export function isInstalledApp(): boolean {
  return matchMedia('(display-mode: standalone)').matches || isAppleHomeScreenApp();
}
