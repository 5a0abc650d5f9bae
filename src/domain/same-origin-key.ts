/**
 * The API key of a build that talks to the embedded backend. The server swaps it for its own
 * publishable key, so one build serves any data folder and an old tablet outlives a change of keys.
 */
export const SAME_ORIGIN_KEY = 'same-origin';
