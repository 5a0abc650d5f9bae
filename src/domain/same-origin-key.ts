/**
 * The API key of a site that talks to the embedded backend. The server swaps it for its own
 * publishable key, so a tablet that is offline outlives a change of keys or of data folder.
 */
export const SAME_ORIGIN_KEY = 'same-origin';
