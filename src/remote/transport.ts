import { SyncError } from '@/domain/sync/failure';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export const DEADLINE_MS = 15_000;

export interface Reply {
  status: number;
  ok: boolean;
  text: string;
}

/** One request with one deadline, which covers the body too: a reply can stall after its headers. */
export async function send(
  fetcher: Fetch,
  url: string,
  init: RequestInit,
  deadlineMs = DEADLINE_MS,
): Promise<Reply> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), deadlineMs);
  try {
    const response = await fetcher(url, { ...init, signal: deadline.signal });
    return { status: response.status, ok: response.ok, text: await response.text() };
  } catch {
    throw new SyncError({ kind: deadline.signal.aborted ? 'timeout' : 'network' });
  } finally {
    clearTimeout(timer);
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
