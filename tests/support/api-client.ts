import { randomUUID } from 'node:crypto';
import { createClient } from '@supabase/supabase-js';

/** supabase-js as a script would use it, over the network or through the given `fetch`. */
export const apiClient = (url, key, fetch) =>
  createClient(url, key, {
    global: { fetch },
    auth: { persistSession: false, autoRefreshToken: false, storageKey: randomUUID() },
    // Node 20 has no WebSocket, and nothing here uses Realtime.
    realtime: { transport: class {} },
  });

/** The data of a supabase-js call. Its error is thrown. */
export async function dataOf(call) {
  const { data, error } = await call;
  if (error) throw new Error(error.message);
  return data;
}
