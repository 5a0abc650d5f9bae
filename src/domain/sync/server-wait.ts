/** How long a returning visitor is kept waiting for the server. A slow mobile link answers within this. */
export const SERVER_WAIT_MS = 3000;
