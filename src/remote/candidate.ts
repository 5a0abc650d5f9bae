import * as v from 'valibot';
import { deployment } from '@/deployment';
import { AccountError } from './auth';
import type { Functions } from './schema';
import { parseJson, send } from './transport';

const refusalSchema = v.object({ message: v.string() });

/**
 * One of the database's functions, called with no session even where a member is signed in. It fails with an
 * `AccountError`, as `callAsUser` does, but spares the candidate's phone the download of supabase-js.
 */
export async function callAsCandidate<Name extends keyof Functions, Shape>(
  name: Name,
  args: Functions[Name]['Args'],
  shape: v.GenericSchema<unknown, Shape>,
): Promise<Shape> {
  const { ok, status, text } = await send(fetch, `${deployment.supabaseUrl}/rest/v1/rpc/${name}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', apikey: deployment.supabaseKey },
    body: JSON.stringify(args),
  }).catch(() => {
    throw new AccountError('network');
  });
  // A function that returns nothing has no body. Any other that is not JSON is a Wi-Fi sign-in page.
  const body = text === '' ? null : parseJson(text);
  if (status >= 500) throw new AccountError('function_failed', status);
  if (!ok && v.is(refusalSchema, body)) throw new AccountError(body.message, status, body.message);
  const parsed = v.safeParse(shape, body);
  if (!ok || body === undefined || !parsed.success) throw new AccountError('network');
  return parsed.output;
}
