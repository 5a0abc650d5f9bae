import { eventBody } from './event-body.ts';
import type { Delivery, WebhookLease } from './lease.ts';
import type { Post } from './post.ts';

function importSecret(secret: string): Promise<CryptoKey> {
  const bytes = Uint8Array.from(atob(secret.replace('whsec_', '')), (byte) => byte.charCodeAt(0));
  return crypto.subtle.importKey('raw', bytes, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
}

async function sign(key: CryptoKey, text: string): Promise<string> {
  const signature = await crypto.subtle.sign('HMAC', key, new TextEncoder().encode(text));
  return `v1,${btoa(String.fromCharCode(...new Uint8Array(signature)))}`;
}

/** Gives the function that writes each of a lease's posts, signed as Standard Webhooks says. */
export function webhookPosts({
  secrets,
  header,
}: WebhookLease): (delivery: Delivery) => Promise<Post> {
  const keys = secrets.map(importSecret);
  return async (delivery) => {
    const [body, timestamp] = [eventBody(delivery), String(Math.floor(Date.now() / 1000))];
    const signatures = await Promise.all(
      keys.map(async (key) => sign(await key, `${delivery.id}.${timestamp}.${body}`)),
    );
    const headers = {
      ...(header && { [header[0]]: header[1] }),
      'content-type': 'application/json',
      'webhook-id': delivery.id,
      'webhook-timestamp': timestamp,
      'webhook-signature': signatures.join(' '),
    };
    return { headers, body };
  };
}
