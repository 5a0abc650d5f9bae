import { generateRequestDetails } from 'web-push';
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

/** Gives the function that encrypts each alert for one browser. src/service-worker/alerts.ts reads it. */
export function pushPosts({ url, keys, vapid }: PushLease): (delivery: Delivery) => Promise<Post> {
  // Only a site that is being tried on localhost has no https address.
  const vapidDetails = { ...vapid, subject: keys.site ?? 'https://example.com' };
  return async (delivery) => {
    const alert = { count: delivery.merged, id: delivery.lead_id, name: firstName(delivery) };
    const { headers, body } = generateRequestDetails(
      { endpoint: url, keys },
      JSON.stringify(alert),
      { vapidDetails, TTL: KEEP_SECONDS, urgency: 'high' },
    );
    return { headers, body: new Uint8Array(body) };
  };
}
