import { generateRequestDetails, getVapidHeaders } from 'web-push';
import { answersOf } from './event-body.ts';
import type { Delivery, PushLease } from './lease.ts';
import type { Post } from './post.ts';

/** How long a push service holds an alert for a phone that is off. */
const KEEP_SECONDS = 24 * 3600;

/** A lock screen shows it, so an e-mail or a phone that was typed in the name's place is left out. */
function firstName({ lead }: Delivery): string | undefined {
  const { name } = lead ? answersOf(lead) : {};
  return /^[\p{L}\p{M}'’-]{1,30}(?=\s|$)/u.exec(typeof name === 'string' ? name.trim() : '')?.[0];
}

/** Apple asks for a new token no more than once an hour, so the database keeps the last one. */
export function signToken({ url, keys, vapid }: PushLease): string {
  // Only a site that is being tried on localhost has no https address.
  const [service, site] = [new URL(url).origin, keys.site ?? 'https://example.com'];
  const { publicKey, privateKey } = vapid;
  return getVapidHeaders(service, site, publicKey, privateKey, 'aes128gcm').Authorization;
}

/** Gives the function that encrypts each alert for one browser. src/service-worker/alerts.ts reads it. */
export function pushPosts(
  { url, keys }: PushLease,
  token: () => string,
): (delivery: Delivery) => Promise<Post> {
  return async (delivery) => {
    const { merged: count, lead_id: id, lead, event } = delivery;
    const why = event === 'handed_on' ? { handedOn: true } : { news: lead?.work.news ?? undefined };
    const alert = { count, id, name: firstName(delivery), ...why };
    const { headers, body } = generateRequestDetails(
      { endpoint: url, keys },
      JSON.stringify(alert),
      { TTL: KEEP_SECONDS, urgency: 'high' },
    );
    return { headers: { ...headers, Authorization: token() }, body: new Uint8Array(body) };
  };
}
