/** The Background Sync registration that asks the service worker to send queued leads. */
export const OUTBOX_SYNC_TAG = 'outbox';
