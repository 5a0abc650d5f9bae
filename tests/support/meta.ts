import { createHmac } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { parse, stringify } from 'lossless-json';
import { listen } from '../../src/host/server/listen';

/** What an admin would copy from Meta's screens. */
export const META = {
  page: '104729000000001',
  pageName: 'Rede de Teste',
  appSecret: '0123456789abcdef0123456789abcdef',
  pageToken: 'EAAPageTokenForTests0000000001',
  dataset: '1234567890123456',
  datasetToken: 'EAADatasetTokenForTests0000001',
  form: '880000000000001',
};

const WEEK_SECONDS = 7 * 24 * 3600;
const seconds = (time) => Math.floor(new Date(time).getTime() / 1000);
const refusal = (code, message) => ({ error: { message, type: 'OAuthException', code } });
const unknownObject = (id) =>
  refusal(
    100,
    `Unsupported request. Object with ID '${id}' does not exist, cannot be loaded due to missing permissions, or does not support this operation.`,
  );

/**
 * The webhook post that tells of these leads: `{ body, headers }`. The ids are JSON numbers, as in Meta's
 * docs, unless `idsAsText`.
 */
export function leadgenPost(
  leads,
  { appSecret = META.appSecret, page = META.page, field = 'leadgen', idsAsText = false } = {},
) {
  const asId = idsAsText ? String : BigInt;
  const changes = leads.map(({ id, form_id = META.form, created_time = Date.now() }) => ({
    field,
    value: {
      leadgen_id: asId(id),
      page_id: asId(page),
      form_id: asId(form_id),
      created_time: seconds(created_time),
    },
  }));
  const entry = [{ id: asId(page), time: seconds(Date.now()), changes }];
  const body = stringify({ object: 'page', entry });
  const signature = createHmac('sha256', appSecret).update(body).digest('hex');
  return {
    body,
    headers: { 'content-type': 'application/json', 'x-hub-signature-256': `sha256=${signature}` },
  };
}

/** Meta's Graph API on loopback, written from its docs. It has one page and one dataset. */
export async function startMeta() {
  const listener = await listen('127.0.0.1', 0);
  const fresh = () => ({
    pageToken: META.pageToken,
    datasetToken: META.datasetToken,
    /** The tokens that are refused as expired. */
    expired: new Set(),
    /** The most that one page of a list holds, whatever was asked for. */
    pageSize: 25,
    forms: [META.form],
    leads: [],
    /** The fields of the page that the app is subscribed to. */
    subscribed: [],
    /** The Conversions API's events. Each number in them is a bigint. */
    events: [],
    /** Every request, as `{ method, path, query, body }`. */
    requests: [],
    /** Given each request. It may answer in Meta's place, with `[status, body]`. */
    intercept: undefined,
  });
  const meta = {
    ...fresh(),
    url: `${listener.url}/v26.0`,
    /** Adds a lead, whose id has 17 digits and is odd, so that a JavaScript number cannot hold it. */
    addLead(answers = {}, { created_time = Date.now(), ...rest } = {}) {
      const count = meta.leads.length + 1;
      const fields = {
        full_name: `Visitante Teste ${count}`,
        email: `visitante${count}@example.com`,
        phone_number: `+5523${987_650_000 + count}`,
        ...answers,
      };
      const lead = {
        id: String(90_071_992_547_409_931n + BigInt(2 * count)),
        created_time: new Date(created_time).toISOString().replace(/\.\d+Z/, '+0000'),
        form_id: META.form,
        campaign_name: 'Franquias Verão',
        adset_name: 'Capitais',
        ad_name: 'Vídeo da loja',
        platform: 'ig',
        field_data: Object.entries(fields).map(([name, value]) => ({
          name,
          values: [value].flat(),
        })),
        ...rest,
      };
      meta.leads.push(lead);
      return lead;
    },
    /** Adds one as Meta's testing tool does. */
    addTestLead: () =>
      meta.addLead(
        {
          full_name: '<test lead: dummy data for full_name>',
          email: 'test@meta.com',
          phone_number: '<test lead: dummy data for phone_number>',
        },
        { campaign_name: undefined, adset_name: undefined, ad_name: undefined },
      ),
    reset: () => void Object.assign(meta, fresh()),
    close: listener.close,
  };

  function pick(object, { fields = 'created_time,field_data' }) {
    return Object.fromEntries(['id', ...fields.split(',')].map((name) => [name, object[name]]));
  }

  /** The last page has cursors too, and only lacks `next`. That address is wrong on purpose: nobody may follow it. */
  function paged(items, query, token) {
    const cursorOf = ({ id }) => Buffer.from(id).toString('base64url');
    const start = items.findIndex((item) => cursorOf(item) === query.after) + 1;
    if (query.after && start === 0) return refusal(100, '(#100) Invalid cursor');
    const data = items.slice(start, start + Math.min(meta.pageSize, query.limit ?? 25));
    if (data.length === 0) return { data };
    const next = `${listener.url}/followed?access_token=${token}`;
    return {
      data: data.map((item) => pick(item, query)),
      paging: {
        cursors: { before: cursorOf(data[0]), after: cursorOf(data.at(-1)) },
        ...(start + data.length < items.length && { next }),
      },
    };
  }

  function leadsOf(form, { filtering = '[]' }) {
    const since = JSON.parse(filtering).find(
      ({ field, operator }) => field === 'time_created' && operator === 'GREATER_THAN',
    );
    return meta.leads
      .filter((lead) => lead.form_id === form && seconds(lead.created_time) > (since?.value ?? 0))
      .sort((a, b) => seconds(b.created_time) - seconds(a.created_time));
  }

  function takeEvents(body) {
    const { data } = parse(body, undefined, BigInt);
    if (data.length === 0) return refusal(100, '(#100) param data must be non-empty.');
    if (data.some(({ event_time }) => event_time < seconds(Date.now()) - WEEK_SECONDS))
      return refusal(100, 'Invalid parameter');
    meta.events.push(...data);
    return { events_received: data.length, messages: [], fbtrace_id: 'trace' };
  }

  function answer({ method, path, query, body }, token) {
    if (meta.expired.has(token))
      return refusal(190, 'Error validating access token: Session has expired.');
    if (![meta.pageToken, meta.datasetToken].includes(token))
      return refusal(190, `Malformed access token ${token}`);
    const proof = createHmac('sha256', META.appSecret).update(token).digest('hex');
    if ((query.appsecret_proof ?? proof) !== proof)
      return refusal(100, 'Invalid appsecret_proof provided in the API argument');
    const [id, edge = ''] = path.split('/');
    const asked = `${method} ${edge}`.trim();
    if (token === meta.datasetToken)
      return id === META.dataset && asked === 'POST events' ? takeEvents(body) : unknownObject(id);
    if (id === META.page && asked === 'GET') return pick({ id, name: META.pageName }, query);
    if (id === META.page && asked === 'POST subscribed_apps') {
      meta.subscribed = [JSON.parse(body).subscribed_fields].flat();
      return { success: true };
    }
    if (id === META.page && asked === 'GET subscribed_apps') {
      const app = { id: '550000000000001', subscribed_fields: meta.subscribed };
      return { data: meta.subscribed.length > 0 ? [app] : [] };
    }
    if (id === META.page && asked === 'GET leadgen_forms') {
      const forms = meta.forms.map((form) => ({ id: form }));
      return paged(forms, query, token);
    }
    if (meta.forms.includes(id) && asked === 'GET leads')
      return paged(leadsOf(id, query), query, token);
    const lead = asked === 'GET' && meta.leads.find((held) => held.id === id);
    return lead ? pick(lead, query) : unknownObject(id);
  }

  listener.serve(async (incoming, response) => {
    const { pathname, searchParams } = new URL(incoming.url, listener.url);
    const request = {
      method: incoming.method,
      path: pathname.replace('/v26.0/', ''),
      query: Object.fromEntries(searchParams),
      body: await text(incoming),
    };
    meta.requests.push(request);
    const token = incoming.headers.authorization?.replace('Bearer ', '');
    const [status, reply = answer(request, token)] = (await meta.intercept?.(request)) ?? [];
    response.writeHead(status ?? (reply.error ? 400 : 200), { 'content-type': 'application/json' });
    response.end(JSON.stringify(reply));
  });
  return meta;
}
