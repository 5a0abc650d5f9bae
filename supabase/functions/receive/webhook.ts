// A plain webhook, for portals and automations: JSON or a form post, at an address that ends in the secret.
import { Buffer } from 'node:buffer';
import { parse } from 'node:querystring';
import type { Field, Post } from '../../../src/domain/sources/post.ts';
import { readJson } from '../_shared/read-json.ts';
import { refusal } from '../_shared/requests.ts';
import { digestOf } from '../_shared/store-posts.ts';
import { type Incoming, isSecret, type Kind } from './kind.ts';
import { flatten, leadsIn } from './webhook-fields.ts';

const OWN_ID = /(?:^|\.)(?:id|uuid|(?:lead|submission|response|entry)[_ -]?id|id[_ -]?lead)$/i;
/** The names of what a sender may change when it tries again. */
const OF_THE_TRY =
  /^headers\.|attempt|tentativa|retr[iy]|nonce|signature|timestamp|(?:request|delivery|event)[_ -]?id|sent[_ -]?at/i;
const TIME_OF_DAY = /^[\d\s/.,T-]{0,12}\d:\d\d[\d\s:.+Z-]{0,20}(?:[ap]m)?$/i;
const TEST = /^(?:is_)?teste?$/i;
const [MAX_LEADS, MAX_FIELDS] = [100, 500];

/**
 * A post with an id of its own is a repeat even if it has a new time. Its answers count too,
 * because some senders' id is the form's or the person's, and is the same when they write again.
 */
function identityOf(fields: Field[]): string | undefined {
  if (!fields.some(([name, value]) => value && OWN_ID.test(name))) return undefined;
  return digestOf(
    fields.filter(([name, value]) => !OF_THE_TRY.test(name) && !TIME_OF_DAY.test(value)),
  );
}

function postOf(sent: Field[]): Post {
  const isMark = ([name, value]: Field): boolean =>
    TEST.test(name) && /^(?:true|false|[01])$/i.test(value);
  const fields = sent.filter((field) => !isMark(field));
  const test = sent.some((field) => isMark(field) && /^[t1]/i.test(field[1]));
  return { vendor_id: identityOf(fields), fields, test };
}

/** The fields of each lead in the body, or its whole text if it has none to tell apart. */
async function readLeads({ request, body }: Incoming): Promise<Field[][] | string> {
  const { headers } = request;
  const type = headers.get('content-type') ?? '';
  const decoder = new TextDecoder(/charset="?([\w-]+)/i.exec(type)?.[1]);
  const text = decoder.decode(body);
  // Senders often mislabel JSON as a form or as text.
  if (/^\s*[[{]/.test(text)) return leadsIn(readJson(text)) ?? text;
  if (/^multipart\//i.test(type)) {
    const form = await new Response(body, { headers }).formData();
    return [
      [...form].map(([name, value]) => [name, typeof value === 'string' ? value : value.name]),
    ];
  }
  if (!/^[^<\n]*=|^$/.test(text)) return text;
  // URLSearchParams would read an escaped accent as UTF-8, whatever the post says.
  const decodeURIComponent = (part: string): string =>
    decoder.decode(Buffer.from(unescape(part), 'latin1'));
  return [
    flatten(parse(Buffer.from(body).toString('latin1').trim(), '&', '=', { decodeURIComponent })),
  ];
}

export const webhook: Kind = {
  maxKilobytes: 64,
  async read(incoming, { secret }) {
    const { request, body, rest } = incoming;
    if (!isSecret(rest, secret)) return refusal(401, 'Wrong secret.');
    if (request.method !== 'POST') return refusal(405, 'Post a lead here, as JSON or as a form.');
    const leads = await readLeads(incoming).catch(() => new TextDecoder().decode(body));
    if (typeof leads === 'string') return [{ fields: [['', leads]], broken: true }];

    const query = [...new URL(request.url).searchParams];
    const posts = leads.map((fields) => [...fields, ...query]);
    if (posts.length > MAX_LEADS || posts.some(({ length }) => length > MAX_FIELDS))
      return refusal(
        413,
        `A post may hold at most ${MAX_LEADS} leads, of ${MAX_FIELDS} fields each.`,
      );
    const filled = posts.filter(({ length }) => length > 0);
    return filled.length > 0 ? filled.map(postOf) : refusal(400, 'The post has no fields.');
  },
  // A post that made no lead is stored too, in the log.
  answer: (leads) =>
    Response.json({ leads }, { status: leads.some(({ problem }) => problem) ? 202 : 200 }),
};
