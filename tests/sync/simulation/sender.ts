import assert from 'node:assert/strict';
import { makeDue, testSender } from '../../support/sender';
import { REMOVED_URL } from './restores';

// The server's own deliveries: the real sender and queue, with a receiver that exists only here.

class Death extends Error {}

/**
 * Runs the sender once, with every delivery due. By `fault`, the receiver refuses each post, or takes
 * it and its reply is lost, or the sender dies before it records anything. False if nothing was due.
 */
export async function runSender({ backend, ledger }, fault) {
  const waiting = await backend.query('select from private.deliveries where next_at is not null');
  if (waiting.length === 0) return false;
  await makeDue(backend.query);
  const query = (sql, parameters) =>
    fault === 'death' && sql.includes('record_deliveries')
      ? Promise.reject(new Death())
      : backend.query(sql, parameters);
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (url, { headers, body }) => {
    if (String(url) === REMOVED_URL) {
      ledger.postedToRemoved ||= ledger.restoreFinished;
      return { status: 200, ok: true };
    }
    if (fault === 'refusal') return { status: 500, ok: false };
    const { type, data } = JSON.parse(body);
    ledger.events.push({ id: headers['webhook-id'], type, data, late: ledger.erased.has(data.id) });
    if (fault === 'lostReply') throw new TypeError('fetch failed');
    return { status: 200, ok: true };
  };
  try {
    // One lease, so that a slow machine cannot make a retry fall due meanwhile.
    const shouldStop = (tried) => tried > 0;
    await testSender(query, { resolve: async () => ['127.0.0.1'], shouldStop })();
  } catch (error) {
    if (!(error instanceof Death)) throw error;
  } finally {
    globalThis.fetch = realFetch;
  }
  return true;
}

export async function drainSender(world) {
  for (let runs = 0; await runSender(world); runs += 1)
    assert.ok(runs < 20, 'The sender never finishes');
}

/** Call it once the sender is drained. A backup brings back deliveries, and leads that were erased. */
export async function checkEvents({ backend, ledger }) {
  const { events, confirmed, imported, erased, restored } = ledger;
  assert.ok(!ledger.postedToRemoved, 'A destination that had been removed got a lead');
  const failed = await backend.query(
    'select lead_id from private.deliveries where error is not null and attempts > 10',
  );
  const eventsOf = (lead, wanted = /./) =>
    events.filter(({ data, type }) => data.id === lead && wanted.test(type));
  for (const id of confirmed.keys()) {
    if (failed.some(({ lead_id }) => lead_id === id)) continue;
    const news = erased.has(id) ? /erased/ : /created/;
    const ids = new Set(eventsOf(id, news).map((event) => event.id));
    assert.ok(ids.size > 0, `The server never posted an event of ${id}`);
    if (restored) continue;
    assert.equal(ids.size, 1, 'The server posted an event under two ids');
    const { work } = ledger.people.server.personOf(id) ?? {};
    if (!work) continue;
    const { stage, owner } = eventsOf(id).at(-1).data;
    assert.deepEqual(
      [stage, owner],
      [work.stage ?? 'new', work.owner ?? null],
      'The server never posted a change',
    );
  }
  for (const id of imported.keys())
    assert.deepEqual(eventsOf(id, /created/), [], 'The server posted an imported lead');
  assert.ok(
    restored || !events.some(({ late, data }) => late && data.name),
    'The server posted someone who had been erased',
  );
}
