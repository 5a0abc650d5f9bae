import ipaddr from 'ipaddr.js';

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
  error?: 'refused' | 'redirect' | 'timeout' | 'network' | 'unknown_host' | 'private_address';
  reply?: string;
}

const REPLY_BYTES = 1000;

/**
 * Why nothing may be posted to `url`, if so. `fetch` resolves the name again, and could get another
 * answer, but a server on a private network cannot then show a certificate for that name.
 */
export async function checkAddress(
  url: string,
  { resolve, allowsLoopback }: Network,
  deadlineMs: number,
): Promise<Attempt | undefined> {
  if (!URL.canParse(url)) return { error: 'unknown_host' };
  const { protocol, hostname } = new URL(url);
  const host = hostname.replace(/^\[|\]$/g, '');
  const addresses = ipaddr.isValid(host)
    ? [host]
    : await new Promise<string[]>((answer) => {
        const timer = setTimeout(answer, deadlineMs, []);
        void resolve(host)
          .then(answer, () => answer([]))
          .finally(() => clearTimeout(timer));
      });
  if (addresses.length === 0) return { error: 'unknown_host' };
  const areAll = (range: string): boolean =>
    addresses.every((address) => ipaddr.process(address).range() === range);
  const allowed =
    (protocol === 'https:' && areAll('unicast')) || (allowsLoopback && areAll('loopback'));
  return allowed ? undefined : { error: 'private_address' };
}

/** The status has decided the outcome by now, so a body that stalls or breaks is only cut short. */
async function startOfBody({ body }: Response): Promise<string> {
  const bytes: number[] = [];
  const reader = body?.getReader();
  while (reader && bytes.length < REPLY_BYTES) {
    const chunk = await reader.read().catch(() => undefined);
    if (!chunk?.value) break;
    bytes.push(...chunk.value.subarray(0, REPLY_BYTES - bytes.length));
  }
  if (bytes.length === REPLY_BYTES) await reader?.cancel().catch(() => undefined);
  // Postgres cannot store a NUL.
  return new TextDecoder().decode(Uint8Array.from(bytes)).replaceAll('\0', '');
}

/** One attempt, at an address that `checkAddress` has passed. */
export async function post(url: string, request: Post, deadlineMs: number): Promise<Attempt> {
  const deadline = new AbortController();
  const { signal } = deadline;
  const timer = setTimeout(() => deadline.abort(), deadlineMs);
  try {
    const response = await fetch(url, { ...request, method: 'POST', redirect: 'manual', signal });
    const { status, ok } = response;
    const error = ok ? undefined : status < 400 ? 'redirect' : 'refused';
    return { status, error, reply: await startOfBody(response) };
  } catch {
    return { error: signal.aborted ? 'timeout' : 'network' };
  } finally {
    clearTimeout(timer);
  }
}
