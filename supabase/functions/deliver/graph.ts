// Meta's Graph API. Its replies are read with each number as text.
import { createHmac } from 'node:crypto';
import { stringify } from 'lossless-json';
import * as v from 'valibot';
import { readJson } from '../_shared/read-json.ts';
import { type Attempt, forLog } from './post.ts';

/** Meta retires a version about two years after the next one comes out. META_GRAPH_URL overrides this. */
export const GRAPH_URL = 'https://graph.facebook.com/v26.0';

export interface Graph {
  /** An address that `checkAddress` has passed. */
  url: string;
  token: string;
  /** With it, Meta also checks that the token is of the app whose secret this is. */
  appSecret?: string;
  deadlineMs: number;
}

interface GraphRequest {
  query?: Record<string, string>;
  /** With one, the request is a POST. A bigint in it is written as a JSON number. */
  body?: object;
}

/** It has a `value` if it has no `error`. `code` is Meta's number for a refusal. */
export type GraphReply<Value> = Attempt & { value?: Value; code?: number };

/** An id becomes part of an address, so it must be nothing else. */
export const metaIdSchema = v.pipe(v.string(), v.regex(/^\d{1,20}$/));

const BAD_TOKEN = 190;

const refusalSchema = v.object({
  error: v.object({ message: v.string(), code: v.string(), error_user_msg: v.nullish(v.string()) }),
});

function judge<Value>(
  { ok, status }: Response,
  text: string,
  schema: v.GenericSchema<unknown, Value>,
): GraphReply<Value> {
  const body = readJson(text);
  const expected = v.safeParse(schema, body);
  if (ok && expected.success) return { status, value: expected.output };
  const refusal = v.safeParse(refusalSchema, body);
  if (!refusal.success) {
    // A reply of the wrong shape may still hold a person's answers, so only the place of the fault is kept.
    const place = expected.issues && v.getDotPath(expected.issues[0]);
    const reply = ok ? `Unexpected reply${place ? ` at ${place}` : ''}.` : `HTTP ${status}`;
    return { status, error: 'refused', reply };
  }
  const { message, error_user_msg } = refusal.output.error;
  const code = Number(refusal.output.error.code);
  const reply = forLog([message, error_user_msg].filter(Boolean).join(' '));
  return { status, code, error: code === BAD_TOKEN ? 'bad_token' : 'refused', reply };
}

/** One request. A reply that `schema` does not take is a failure, whatever its status. */
export async function askGraph<Value>(
  { url, token, appSecret, deadlineMs }: Graph,
  path: string,
  schema: v.GenericSchema<unknown, Value>,
  { query, body }: GraphRequest,
): Promise<GraphReply<Value>> {
  const search = new URLSearchParams(query);
  if (appSecret)
    search.set('appsecret_proof', createHmac('sha256', appSecret).update(token).digest('hex'));
  const signal = AbortSignal.timeout(deadlineMs);
  try {
    const response = await fetch(
      `${url.replace(/\/$/, '')}/${path}${search.size > 0 ? `?${search}` : ''}`,
      {
        method: body ? 'POST' : 'GET',
        headers: {
          authorization: `Bearer ${token}`,
          ...(body && { 'content-type': 'application/json' }),
        },
        body: body && stringify(body),
        redirect: 'manual',
        signal,
      },
    );
    // Meta repeats a token that it cannot read in its refusal.
    return judge(response, (await response.text()).replaceAll(token, '…'), schema);
  } catch {
    return { error: signal.aborted ? 'timeout' : 'network' };
  }
}
