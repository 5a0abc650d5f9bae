import { v4 as newId } from 'uuid';
import type { StoreFacts } from '@/domain/stand/readiness';
import { deviceStore, type Store } from '../database';
import { getMeta } from '../meta';
import { queueLead } from '../outbox/queue-lead';

/** It takes a real lead's path to the server, but no webhook: sales would call it. */
export function sendTestLead(now: number, db = deviceStore): Promise<void> {
  return queueLead(
    {
      id: newId(),
      form_id: 'contact',
      data: { name: 'Visitante Teste' },
      context: { test: true },
      captured_at: new Date(now).toISOString(),
    },
    [],
    db,
  );
}

export async function readStoreFacts(db: Store): Promise<StoreFacts> {
  const [site, clockOffset, stand, tests] = await Promise.all([
    getMeta(db, 'status:site'),
    getMeta(db, 'clockOffset'),
    getMeta(db, 'stand'),
    db.captures.filter(({ context }) => context.test === true).toArray(),
  ]);
  const sent = tests.every(({ receivedAt }) => receivedAt !== undefined) ? 'received' : 'queued';
  return {
    site,
    clockOffset,
    autoLockOff: stand?.autoLockOff,
    testLead: tests.length === 0 ? 'none' : sent,
  };
}
