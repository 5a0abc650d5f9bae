// What a candidate asks for that is no call to the database: the COF's file, and their mail program's one-click
// unsubscribing. It has two entries: index.ts for Deno, and the embedded backend.
import { createHash } from 'node:crypto';
import type { Call } from '../_shared/database.ts';
import { forAnySite, readBody, refusal } from '../_shared/requests.ts';

export interface Project {
  call: Call;
  /** Asks Storage, with the secret key, for `<bucket>/<name>`. */
  readFile(path: string): Promise<Response>;
}

const MAX_BODY_BYTES = 1024;
const UNSUBSCRIBE = /\/candidate\/unsubscribe\/([\w-]{1,100})\/?$/;

/** The database's refusals, by their codes. */
const REFUSALS = new Map<unknown, [status: number, message: string]>([
  ['PT403', [403, 'unproven_email']],
  ['PT404', [404, 'unknown_link']],
  ['PT410', [410, 'no_cof']],
]);

/** A receipt says which bytes its candidate got, so a file that is not the one uploaded is never handed over. */
async function sendCof(request: Request, { call, readFile }: Project): Promise<Response> {
  const body = await readBody(request, MAX_BODY_BYTES);
  const asked = await new Response(body).json().catch(() => null);
  const { token, pass = '', receipt = '' } = asked ?? {};
  if (![token, pass, receipt].every((value) => typeof value === 'string' && /^[\w-]*$/.test(value)))
    return refusal(400, 'Send a JSON object with a token, and a pass or a receipt.');

  const file = await call<{ path: string; sha256: string }>('find_cof_file', {
    token,
    ...(receipt ? { receipt } : { pass }),
  });
  const stored = await readFile(`cof/${file.path}`);
  const bytes = new Uint8Array(await stored.arrayBuffer());
  if (!stored.ok || createHash('sha256').update(bytes).digest('hex') !== file.sha256) {
    console.error(`The COF's file ${file.path} is missing, or is not the one that was uploaded.`);
    return refusal(502, 'damaged_file');
  }
  if (!receipt) await call('record_cof_download', { token, pass });
  return new Response(bytes, {
    headers: { 'content-type': 'application/pdf', 'cache-control': 'no-store' },
  });
}

/** Mail scanners open links, so a GET only leads to the page that asks. */
async function unsubscribe(method: string, token: string, { call }: Project): Promise<Response> {
  if (method === 'POST') {
    await call('unsubscribe', { token });
    return Response.json({});
  }
  const site = await call<string | null>('read_site_address', {});
  if (!site) return refusal(404, 'unknown_link');
  return new Response(null, {
    status: 303,
    headers: { location: `${site}/candidato#sair=${token}` },
  });
}

function route(request: Request, project: Project): Promise<Response> {
  const { pathname } = new URL(request.url);
  const [, token] = UNSUBSCRIBE.exec(pathname) ?? [];
  if (token) return unsubscribe(request.method, token, project);
  if (pathname.endsWith('/candidate/cof') && request.method === 'POST')
    return sendCof(request, project);
  return Promise.resolve(refusal(404, 'There is nothing for a candidate at this address.'));
}

export function answerCandidate(request: Request, project: Project): Promise<Response> {
  return forAnySite(request, () =>
    route(request, project).catch((error: { code?: string }) => {
      const refused = REFUSALS.get(error.code);
      if (!refused) console.error(`A candidate's request failed: ${error}`);
      return refusal(...(refused ?? [503, 'Try again later.']));
    }),
  );
}
