// Meta's lead ads: developers.facebook.com/docs/graph-api/webhooks/getting-started
// A post holds only ids. Each is stored to wait, and the sender fetches its fields.
import { createHmac } from 'node:crypto';
import { readJson } from '../_shared/read-json.ts';
import { refusal } from '../_shared/requests.ts';
import { isObject, isSecret, type Kind, objectsIn } from './kind.ts';

const MAX_LEADS = 1000;

/** Meta checks an address by asking it to repeat a number. */
function shakeHands(query: URLSearchParams, secret: string): Response {
  if (query.get('hub.mode') !== 'subscribe' || !isSecret(query.get('hub.verify_token'), secret))
    return refusal(403, 'Wrong verify token.');
  const headers = { 'content-type': 'text/plain', 'x-content-type-options': 'nosniff' };
  return new Response(query.get('hub.challenge'), { headers });
}

/** An app posts every page and field that it is subscribed to, all to one address. */
function leadsOf(sent: Record<string, unknown>, page: string | undefined): string[] {
  return objectsIn(sent.entry).flatMap((entry) =>
    objectsIn(entry.changes).flatMap(({ field, value }) => {
      if (field !== 'leadgen' || !isObject(value) || (value.page_id ?? entry.id) !== page)
        return [];
      const id = value.leadgen_id;
      return typeof id === 'string' && /^\d{1,20}$/.test(id) ? id : [];
    }),
  );
}

export const meta: Kind = {
  maxKilobytes: 1024,
  async read({ request, body }, { secret, settings }) {
    if (request.method === 'GET') return shakeHands(new URL(request.url).searchParams, secret);
    if (request.method !== 'POST') return refusal(405, 'Meta posts its leads here.');
    if (!settings.app_secret) return refusal(503, "This source lacks its app's secret.");
    const signature = createHmac('sha256', settings.app_secret).update(body).digest('hex');
    if (!isSecret(request.headers.get('x-hub-signature-256'), `sha256=${signature}`))
      return refusal(401, 'Wrong signature.');

    const sent = readJson(new TextDecoder().decode(body));
    if (!isObject(sent)) return refusal(400, 'The body must be a JSON object.');
    const leads = leadsOf(sent, settings.page_id);
    if (leads.length > MAX_LEADS)
      return refusal(413, `A post may name at most ${MAX_LEADS} leads.`);
    return leads.map((vendor_id) => ({ vendor_id }));
  },
  answer: () => Response.json({}),
};
