import { storableJson } from '@/domain/formats/json';
import { SyncError } from '@/domain/sync/failure';
import { isSignInPage } from '../../supabase/functions/deliver/sign-in-page';
import { type Fetch, send } from './transport';

/** Resolves when the webhook has taken the body, and throws a `SyncError` otherwise. */
export async function postWebhook(
  url: string,
  body: object,
  fetcher: Fetch = fetch,
): Promise<void> {
  const reply = await send(fetcher, url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Accept: 'application/json' },
    body: storableJson(body),
  });
  if (!reply.ok) throw new SyncError({ kind: 'status', status: reply.status });
  if (isSignInPage(reply.text)) throw new SyncError({ kind: 'reply' });
}

/**
 * Posts as a visitor's device would, but fails on a redirect. A browser hides which kind it was, so
 * a device that follows one cannot tell whether the post was stored.
 */
export function testWebhook(url: string, body: object): Promise<void> {
  return postWebhook(url, body, (address, init) => fetch(address, { ...init, redirect: 'manual' }));
}
