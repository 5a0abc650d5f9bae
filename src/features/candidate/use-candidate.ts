import { useCallback, useEffect, useRef, useState } from 'react';
import type { Candidate } from '@/domain/candidate/candidate';
import { codeOf } from '@/online/account-errors';
import { readCandidate } from '@/online/candidate';

interface Reading {
  candidate?: Candidate;
  /** Why the last reading failed. Only a dead link takes the last answer off the screen. */
  failure?: 'dead' | 'network' | 'server';
}

function failureOf(error: unknown): Reading['failure'] {
  const code = codeOf(error);
  if (code === 'unknown_link') return 'dead';
  return code === 'network' ? 'network' : 'server';
}

/** Reads the page, and reads it again whenever its tab or the connection comes back. Its component needs the token as its key. */
export function useCandidate(token: string): Reading & { reload: () => Promise<void> } {
  const [reading, setReading] = useState<Reading>({});
  const latest = useRef(0);
  const reload = useCallback(async () => {
    const turn = ++latest.current;
    const next: Reading = await readCandidate(token).then(
      (candidate) => ({ candidate }),
      (error: unknown) => ({ failure: failureOf(error) }),
    );
    if (turn !== latest.current) return;
    setReading(({ candidate }) => (next.failure === 'dead' ? next : { candidate, ...next }));
  }, [token]);

  useEffect(() => {
    const ended = new AbortController();
    const { signal } = ended;
    addEventListener('online', () => void reload(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || void reload(), {
      signal,
    });
    void reload();
    return () => ended.abort();
  }, [reload]);

  return { ...reading, reload };
}
