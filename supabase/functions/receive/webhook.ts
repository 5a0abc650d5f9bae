// A plain webhook, for portals and automations: JSON or a form post, at an address that ends in the secret.
import { Buffer } from 'node:buffer';
import { parse } from 'node:querystring';
import type { Field, Post } from '../../../src/domain/sources/post.ts';
import { targetsOf } from '../../../src/domain/sources/read-post.ts';
import { readJson } from '../_shared/read-json.ts';
import { type Incoming, isObject, isSecret, type Kind, refusal } from './kind.ts';

const OWN_ID = /(?:^|\.)(?:id|uuid|(?:lead|submission|response|entry)[_ -]?id|id[_ -]?lead)$/i;
const TEST = /^(?:is_)?teste?$/i;
const [MAX_LEADS, MAX_FIELDS, MAX_NAME] = [100, 200, 200];

/** A nested value is named by its path. A list of several objects may be several people, so it stays one text. */
function flatten(value: unknown, name = ''): Field[] {
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, inner]) =>
      flatten(inner, (name ? `${name}.${key}` : key).slice(-MAX_NAME)),
    );
  }
  if (!Array.isArray(value)) return [[name, String(value ?? '')]];
  if (value.length === 1) return flatten(value[0], name);
  const isPlain = value.every((item) => typeof item !== 'object');
  return [[name, isPlain ? value.join(', ') : JSON.stringify(value)]];
}

/**
 * A sender's retry may carry a new time, so its own id tells a repeat. Some call their form's id `id`, so
 * the person and their message count too. The guesses decide here, since a mapping can change between two tries.
 */
function identityOf(fields: Field[]): string | undefined {
  const targets = targetsOf(fields, {});
  const under = (...wanted: string[]): string[] =>
    fields.flatMap(([, value], at) => (value && wanted.includes(targets[at] ?? '') ? value : []));
  const ids = fields.flatMap(([name, value]) => (value && OWN_ID.test(name) ? value : []));
  const contacts = under('phone', 'email');
  if (ids.length === 0 || contacts.length === 0) return undefined;
  return JSON.stringify([...ids, ...contacts, ...under('name', 'lastName', 'note')].sort());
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
  if (/^\s*[[{]/.test(text)) {
    const leads = [readJson(text)].flat();
    return leads.length > 0 && leads.every(isObject) ? leads.map((lead) => flatten(lead)) : text;
  }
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
