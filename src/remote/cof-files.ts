import { deployment } from '@/deployment';
import { AccountError } from './auth';

// The COF's files, which are too large for the deadline of any other request.

/** Enough for the largest file at 250 kbit/s. */
const DEADLINE_MS = 15 * 60_000;

async function transfer(path: string, init: RequestInit): Promise<{ status: number; body: Blob }> {
  try {
    const signal = AbortSignal.timeout(DEADLINE_MS);
    const response = await fetch(deployment.supabaseUrl + path, { ...init, signal });
    return { status: response.status, body: await response.blob() };
  } catch {
    throw new AccountError('network');
  }
}

const pathOf = (version: string): string => `/storage/v1/object/cof/${version}.pdf`;

function asMember(accessToken: string): Record<string, string> {
  return { apikey: deployment.supabaseKey, authorization: `Bearer ${accessToken}` };
}

/** Storage also refuses a file that an earlier try has stored, so it is `add_cof` that says whether the file is there. */
export async function putCofFile(accessToken: string, version: string, file: Blob): Promise<void> {
  const headers = { ...asMember(accessToken), 'content-type': 'application/pdf' };
  const body = await file.arrayBuffer();
  const { status } = await transfer(pathOf(version), { method: 'POST', headers, body });
  if (status === 413) throw new AccountError('file_too_large', status);
}

export async function getCofFile(accessToken: string, version: string): Promise<Blob> {
  const { status, body } = await transfer(pathOf(version), { headers: asMember(accessToken) });
  if (status !== 200) throw new AccountError('damaged_file', status);
  return body;
}

/** A `pass` gets the file that awaits a receipt, and a receipt's id gets the one that it names. */
export type CofClaim = { pass: string } | { receipt: string };

const REFUSALS = new Map([
  [403, 'unproven_email'],
  [404, 'unknown_link'],
  [410, 'no_cof'],
  [502, 'damaged_file'],
]);

export async function getCandidateCof(token: string, claim: CofClaim): Promise<Blob> {
  const { status, body } = await transfer('/functions/v1/candidate/cof', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ token, ...claim }),
  });
  if (status === 200) return body;
  // A gateway answers with these statuses too, as when the function has not been deployed.
  const code = REFUSALS.get(status);
  const isRefusal = code !== undefined && (await body.text()).includes(code);
  throw new AccountError(isRefusal ? code : 'function_failed', status);
}
