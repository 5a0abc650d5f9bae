// The embedded backend has one thread and no statement timeout, so what a visitor's request may
// cost is settled before it starts. docs/limits.md lists these limits.
import * as v from 'valibot';

const KB = 1024;
const MAX_ADDRESS_KB = 2;
const MAX_BODY_KB = 4;
/** A batch of 256 KB, in which every character may need a backslash. */
const MAX_BATCH_BODY_KB = 513;
/** Those inside strings count too, since a string may be cast to JSON. */
const MAX_BRACKETS = 256;
const MAX_COLUMNS = 10;
const MAX_ACCOUNT_REQUESTS = 100;
const WINDOW_MS = 10 * 60_000;

const Batch = v.pipe(v.string(), v.parseJson(), v.strictObject({ batch: v.string() }));

const PLAIN_COLUMNS = new RegExp(`^(\\*|\\w+)(,\\w+){0,${MAX_COLUMNS - 1}}$`);
const PLAIN_FILTER = /^\w+=(not\.)?(n?eq|[gl]te?|in|is|i?like)\./;
const NOT_FILTERS = new Set(['apikey', 'columns', 'known', 'limit', 'offset', 'order']);

export interface VisitorRequest {
  /** The caller's network address. */
  caller: string;
  method: string;
  url: URL;
  headers: Headers;
  body: Buffer;
}

const refusal = (status: number, message: string): Response =>
  Response.json({ message }, { status });

/** A regular expression can run for hours, and casts and aliases multiply the size of a reply. */
function isPlain([name, value]: [string, string]): boolean {
  if (name === 'select') return PLAIN_COLUMNS.test(value);
  return NOT_FILTERS.has(name) || PLAIN_FILTER.test(`${name}=${value}`);
}

function addressRefusal({ method, url }: VisitorRequest): Response | undefined {
  const { pathname, search, searchParams } = url;
  if (pathname.length + search.length > MAX_ADDRESS_KB * KB) {
    return refusal(414, `Without signing in, an address may hold at most ${MAX_ADDRESS_KB} KB.`);
  }
  if (pathname.startsWith('/rest/') && ![...searchParams].every(isPlain)) {
    return refusal(
      400,
      `Without signing in, select at most ${MAX_COLUMNS} plain columns, and filter only with eq, neq, gt, gte, lt, lte, in, is, like or ilike.`,
    );
  }
  // Storage would refuse the rest too, but only after one query for each file that it names.
  if (pathname.startsWith('/storage/') && method !== 'GET' && method !== 'HEAD') {
    return refusal(401, 'Without signing in, pictures can only be read.');
  }
  return bracketRefusal([...searchParams].join());
}

/** Deep nesting overflows PGlite's stack before Postgres notices. */
function bracketRefusal(text: string): Response | undefined {
  if (text.split(/[[{]/).length - 1 <= MAX_BRACKETS) return undefined;
  return refusal(400, `Without signing in, a request may open at most ${MAX_BRACKETS} brackets.`);
}

function bodyRefusal({ body }: VisitorRequest): Response | undefined {
  if (body.length <= MAX_BODY_KB * KB) return bracketRefusal(body.toString());
  return refusal(413, `Without signing in, a request may hold at most ${MAX_BODY_KB} KB.`);
}

/** The function checks its own argument, so this only sees that nothing else comes with it. */
function batchRefusal({ headers, body }: VisitorRequest): Response | undefined {
  if (body.length > MAX_BATCH_BODY_KB * KB) {
    return refusal(413, 'At most 256 KB a call, and 100 submissions of up to 16 KB each');
  }
  const isJson = headers.get('content-type')?.startsWith('application/json');
  if (isJson && v.safeParse(Batch, body.toString()).success) return undefined;
  return refusal(400, 'Send a JSON object with one field, batch: a JSON array, as text');
}

/** Sign-ups and the like: each can add a row and an e-mail. */
function isAccountRequest({ method, url: { pathname } }: VisitorRequest): boolean {
  return method === 'POST' && /^\/auth\/v1\/(?!(token|verify)$)/.test(pathname);
}

/** Gives a check that answers a request if it is past a limit, and otherwise lets it through. */
export function visitorLimits(): (request: VisitorRequest) => Response | undefined {
  let counts = { since: Date.now(), byCaller: new Map<string, number>() };
  return (request) => {
    const isBatch = request.url.pathname === '/rest/v1/rpc/submit_forms';
    const refused = addressRefusal(request) ?? (isBatch ? batchRefusal : bodyRefusal)(request);
    if (refused || !isAccountRequest(request)) return refused;
    if (Date.now() - counts.since > WINDOW_MS) counts = { since: Date.now(), byCaller: new Map() };
    const count = (counts.byCaller.get(request.caller) ?? 0) + 1;
    counts.byCaller.set(request.caller, count);
    if (count <= MAX_ACCOUNT_REQUESTS) return undefined;
    return refusal(
      429,
      `At most ${MAX_ACCOUNT_REQUESTS} sign-ups and e-mails per 10 minutes from one address.`,
    );
  };
}
