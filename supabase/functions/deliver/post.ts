import ipaddr from 'ipaddr.js';
import { isSignInAddress, isSignInPage, PAGE_START } from './sign-in-page.ts';

export interface Network {
  /** Every IP address of a host name. */
  resolve(host: string): Promise<string[]>;
  /** Lets a destination be on this machine, over plain HTTP too. */
  allowsLoopback: boolean;
}

export interface Post {
  headers: Record<string, string>;
  body: BodyInit;
}

/** It succeeded if it has no `error`. */
export interface Attempt {
  status?: number;
  error?:
    | 'refused'
    | 'bad_token'
    | 'redirect'
    | 'sign_in_page'
    | 'timeout'
    | 'network'
    | 'unknown_host'
    | 'private_address'
    | 'tls'
    | 'deferred'
    | 'bad_password'
    | 'bad_sender'
    | 'bad_recipient'
    | 'no_server';
  reply?: string;
  /** Set for a redirect that may follow a stored post. The database knows whether it does. */
  redirect_host?: string;
}

export type Outcome = Attempt & { id: string };

/** An IP address that the guard has passed. */
export interface Place {
  address: string;
  isLoopback: boolean;
}

/** How much of a reply the log keeps. */
const REPLY_BYTES = 1000;

/** The guard: every address of `host` must be public, or else all on this machine where that is allowed. */
export async function findPlace(
  host: string,
  { resolve, allowsLoopback }: Network,
  deadlineMs: number,
): Promise<Place | { error: 'unknown_host' | 'private_address' }> {
  const addresses = ipaddr.isValid(host)
    ? [ipaddr.parse(host).toString()]
    : await new Promise<string[]>((answer) => {
        const timer = setTimeout(answer, deadlineMs, []);
        void resolve(host)
          .then(answer, () => answer([]))
          .finally(() => clearTimeout(timer));
      });
  // Many networks have no route for IPv6.
  const address = addresses.find((each) => ipaddr.IPv4.isValid(each)) ?? addresses[0];
  if (!address) return { error: 'unknown_host' };
  const areAll = (range: string): boolean =>
    addresses.every((each) => ipaddr.process(each).range() === range);
  const isLoopback = allowsLoopback && areAll('loopback');
  return isLoopback || areAll('unicast') ? { address, isLoopback } : { error: 'private_address' };
}

/**
 * Why nothing may be posted to `url`, if so. `fetch` resolves the name again, and could get another
 * answer, but a server on a private network cannot then show a certificate for that name.
 */
export async function checkAddress(
  url: string,
  network: Network,
  deadlineMs: number,
): Promise<Attempt | undefined> {
  if (!URL.canParse(url)) return { error: 'unknown_host' };
  const { protocol, hostname } = new URL(url);
  const place = await findPlace(hostname.replace(/^\[|\]$/g, ''), network, deadlineMs);
  if ('error' in place) return place;
  return protocol === 'https:' || place.isLoopback ? undefined : { error: 'private_address' };
}

/** A body that stalls or breaks is only cut short: the receiver has answered. */
async function startOfBody({ body }: Response): Promise<Uint8Array> {
  const bytes = new Uint8Array(PAGE_START);
  let length = 0;
  const reader = body?.getReader();
  while (reader && length < PAGE_START) {
    const chunk = await reader.read().catch(() => undefined);
    if (!chunk?.value) break;
    const part = chunk.value.subarray(0, PAGE_START - length);
    bytes.set(part, length);
    length += part.length;
  }
  if (length === PAGE_START) await reader?.cancel().catch(() => undefined);
  return bytes.subarray(0, length);
}

/** Without a character that the cut has split, and without NUL, which Postgres cannot store. */
function asText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes, { stream: true }).replaceAll('\0', '');
}

export function forLog(reply: string): string {
  return asText(new TextEncoder().encode(reply).subarray(0, REPLY_BYTES));
}

function judge(url: string, { ok, status, headers }: Response, body: string): Attempt {
  if (ok) return isSignInPage(body) ? { error: 'sign_in_page' } : {};
  if (status >= 400) return { error: 'refused' };
  const location = headers.get('location') ?? '';
  // Any other redirect says that the address has moved, and so that nothing was stored.
  if (![302, 303].includes(status) || !URL.canParse(location, url)) return { error: 'redirect' };
  const target = new URL(location, url);
  if (isSignInAddress(target)) return { error: 'sign_in_page' };
  return { error: 'redirect', redirect_host: target.hostname || new URL(url).hostname };
}

/** One attempt, at an address that `checkAddress` has passed. */
export async function post(url: string, request: Post, deadlineMs: number): Promise<Attempt> {
  const deadline = new AbortController();
  const { signal } = deadline;
  const timer = setTimeout(() => deadline.abort(), deadlineMs);
  try {
    const response = await fetch(url, { ...request, method: 'POST', redirect: 'manual', signal });
    const body = await startOfBody(response);
    const reply = asText(body.subarray(0, REPLY_BYTES));
    return { status: response.status, reply, ...judge(url, response, asText(body)) };
  } catch {
    return { error: signal.aborted ? 'timeout' : 'network' };
  } finally {
    clearTimeout(timer);
  }
}
