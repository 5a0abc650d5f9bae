import { SyncError } from '@/domain/sync/failure';
import { storableJson } from '@/domain/text';
import { type Fetch, send } from './transport';

/** Some webhooks answer in HTML, so only a page that asks for something is taken for a Wi-Fi sign-in page. */
const SIGN_IN_PAGE =
  /<form\b|type=["']?password|http-equiv=["']?refresh|<(?:html|body|title|h1)\b[^]*?\b(?:log ?in|sign ?in|senha|wi-?fi)\b/i;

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
  if (SIGN_IN_PAGE.test(reply.text.slice(0, 20_000))) throw new SyncError({ kind: 'reply' });
}
