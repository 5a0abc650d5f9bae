/** Asks the service worker how many of the app's files its cache lacks. It answers on the port. */
export const COUNT_MISSING_FILES = 'COUNT_MISSING_FILES';
