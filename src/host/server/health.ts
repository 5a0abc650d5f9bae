import type { ServerResponse } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import type { Backend } from '../backend/backend';

const DEADLINE_MS = 5000;

/** 200 only if the database has just read one of its tables. */
export async function answerHealth(backend: Backend, response: ServerResponse): Promise<void> {
  const rows = await Promise.race([
    backend.query('select epoch from public.sync_state').catch(() => []),
    setTimeout(DEADLINE_MS, [], { ref: false }),
  ]);
  const up = rows.length > 0;
  response
    .writeHead(up ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' })
    .end(JSON.stringify({ database: up ? 'up' : 'down' }));
}
