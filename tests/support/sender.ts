import { callThrough } from '../../src/host/backend/call';
import { createSender } from '../../supabase/functions/deliver/sender';

/** The real sender, run only when a test calls it. No name resolves, so it can reach only loopback. */
export const testSender = (query, options = {}) =>
  createSender({
    call: callThrough(query),
    resolve: async () => [],
    allowsLoopback: true,
    graphUrl: 'https://graph.invalid',
    shouldStop: () => false,
    ...options,
  });

/** Moves the clock to every waiting delivery's next attempt. */
export const makeDue = (query) =>
  query('update private.deliveries set next_at = now() where next_at is not null');

/** The same for each lead that is to be fetched from Meta. */
export const makeFetchesDue = (query) =>
  query('update private.source_posts set next_at = now() where next_at is not null');

export const makeCatchUpDue = (query) => query('update private.meta_pages set next_at = now()');

export const allowLoopback = (query) => query('update private.sender set allows_loopback = true');
