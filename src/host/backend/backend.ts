import { createHmac, timingSafeEqual } from 'node:crypto';
import fs from 'node:fs/promises';
import type { EmailMessage } from '@supabase/lite';
import { answerCandidate } from '../../../supabase/functions/candidate/candidate';
import { receive } from '../../../supabase/functions/receive/receiver';
import { SAME_ORIGIN_KEY } from '../../domain/same-origin-key';
import type { ApiKeys } from '../settings';
import { sendSafely } from './auth-parity';
import { callThrough } from './call';
import { withLog } from './library-log';
import { withRefusals } from './refusals';
import { loadSecrets } from './secrets';
import { openSupabase, type Supabase } from './supabase';
import { takeTurns } from './turns';
import { visitorLimits } from './visitor-limits';

export interface BackendOptions {
  dataDir: string;
  /** Where the links in e-mails lead. */
  siteUrl: string;
  keys?: Partial<ApiKeys>;
  onEmail(message: EmailMessage): void;
  /** Gets one line for each call that the database refuses. */
  onProblem?(line: string): void;
}

export interface Backend {
  keys: ApiKeys;
  /** Supabase's REST, Auth and Storage APIs, and the functions that anyone may call. Only the address's path and query count. */
  fetch: typeof fetch;
  /** One SQL statement, as the database's owner. */
  query<Row = Record<string, unknown>>(sql: string, parameters?: unknown[]): Promise<Row[]>;
  /** How many more bytes the disk that holds its data can take. */
  freeBytes(): Promise<number>;
  close(): Promise<void>;
}

/** The package also serves /_system, which shows the schema to anyone. */
export const API_PATH = /^\/(rest|auth|storage|functions)\/v1(\/|$)/;

const THIS_PROCESS = '';

function withRealKey(request: Request, key: string): Headers {
  const headers = new Headers(request.headers);
  if (headers.get('apikey') === SAME_ORIGIN_KEY) headers.set('apikey', key);
  if (headers.get('authorization') === `Bearer ${SAME_ORIGIN_KEY}`) {
    headers.set('authorization', `Bearer ${key}`);
  }
  return headers;
}

function isSame(given: string | null | undefined, secret: string): boolean {
  const [a, b] = [Buffer.from(given ?? ''), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Whether the caller holds the secret key or a token made here. Supabase checks what it allows. */
function isKnown(headers: Headers, secretKey: string, jwtSecret: string): boolean {
  const [, signed = '', signature] =
    /^Bearer (.+)\.([^.]+)$/.exec(headers.get('authorization') ?? '') ?? [];
  const expected = createHmac('sha256', jwtSecret).update(signed).digest('base64url');
  return isSame(headers.get('apikey'), secretKey) || isSame(signature, expected);
}

/** Supabase on PGlite, migrated, with everything it keeps under `dataDir`. */
export async function openBackend(options: BackendOptions): Promise<Backend> {
  const { dataDir, siteUrl, onEmail, onProblem = () => undefined } = options;
  await fs.mkdir(dataDir, { recursive: true, mode: 0o700 });
  const secrets = await loadSecrets(dataDir);
  const keys = {
    publishable: options.keys?.publishable ?? secrets.publishable,
    secret: options.keys?.secret ?? secrets.secret,
  };

  const open = (): Promise<Supabase> =>
    openSupabase({ dataDir, siteUrl, keys, jwtSecret: secrets.jwt, onEmail });
  let supabase = await open();
  const refusalOf = visitorLimits();

  // PGlite is one session. Two requests at once would share a transaction, and with it a role.
  const inTurn = takeTurns();
  const run = <Result>(caller: string, work: () => Promise<Result>): Promise<Result> =>
    inTurn(caller, async () => {
      if (supabase.hasCrashed()) {
        onProblem('The database crashed, and is being opened again.');
        await supabase.close().catch(() => undefined);
        supabase = await open();
      }
      return work();
    });

  const query = <Row>(sql: string, parameters?: unknown[]): Promise<Row[]> =>
    run(THIS_PROCESS, async () => (await supabase.database.query<Row>(sql, parameters)).rows);

  const call = callThrough(query);
  const readFile = (path: string): Promise<Response> =>
    backend.fetch(`http://localhost/storage/v1/object/${path}`, {
      headers: { apikey: keys.secret },
    });

  const backend: Backend = {
    keys,
    async fetch(input, init) {
      const request = new Request(input, init);
      const [url, method] = [new URL(request.url), request.method];
      if (!API_PATH.test(url.pathname)) return new Response(null, { status: 404 });
      if (url.pathname.startsWith('/functions/v1/candidate/'))
        return answerCandidate(request, { call, readFile });
      if (url.pathname.startsWith('/functions/')) return receive(request, call);
      // Read first, so that a slow sender never holds the turn.
      const body = Buffer.from(await request.arrayBuffer());
      const headers = withRealKey(request, keys.publishable);
      // A source's address is made from it.
      if (!headers.has('host')) headers.set('host', url.host);
      const caller = headers.get('cf-connecting-ip') ?? THIS_PROCESS;
      const refusal =
        !isKnown(headers, keys.secret, secrets.jwt) &&
        refusalOf({ caller, method, url, headers, body });
      if (refusal) return refusal;
      const passed = new Request(url, { method, headers, body: request.body && body });
      const send = async (sent: Request): Promise<Response> =>
        withRefusals(await supabase.app.fetch(sent));
      return run(caller, () => withLog(onProblem, () => sendSafely(send, passed, body)));
    },
    query,
    freeBytes: () => fs.statfs(dataDir).then(({ bavail, bsize }) => bavail * bsize),
    close: () => inTurn(THIS_PROCESS, () => supabase.close()),
  };
  return backend;
}
