import type { Temperature } from '@/domain/capture/lead';
import { deviceStore } from '../database';
import { getMeta, requestSync, setMeta, type Visitor } from '../meta';
import { rateLead } from '../outbox/outbox';
import { inOutbox } from '../outbox/queue-lead';
import { ANSWERING_MS } from '../records';

// The outbox drops a lead's answers once it is delivered. So that the staff can still tell who is who,
// a stand keeps its last ten visitors' first names, and the notes on them, for a day's shift.

export const VISITOR_HOURS = 12;

/** All of a visitor's notes together. They stay under the server's 4 KB for a rating. */
export const NOTES_LIMIT = 1000;

/** It also drops a visitor from the future, in case the clock was wrong. */
export function forgetOldVisitors(now: number, db = deviceStore): Promise<void> {
  return db.transaction('rw', db.meta, async () => {
    const held = (await getMeta(db, 'visitors')) ?? [];
    const kept = held.filter(({ at }) => Math.abs(now - at) < VISITOR_HOURS * 3_600_000);
    if (kept.length < held.length) await setMeta(db, 'visitors', kept);
  });
}

/** Sets a visitor's temperature or adds a note, on each of their leads. */
export function rateVisitor(
  seen: Visitor,
  change: { temperature: Temperature } | { note: string },
  db = deviceStore,
): Promise<void> {
  return inOutbox(db, async () => {
    const visitors = (await getMeta(db, 'visitors')) ?? [];
    const held = visitors.find(({ ids }) => ids[0] === seen.ids[0]) ?? seen;
    // A second tap on the same button changes nothing.
    if (
      'note' in change ? change.note === held.notes.at(-1) : change.temperature === held.temperature
    )
      return;
    const rated =
      'note' in change ? { ...held, notes: [...held.notes, change.note] } : { ...held, ...change };
    const rating = 'note' in change ? { note: rated.notes.join('\n') } : change;
    for (const id of held.ids) await rateLead(id, rating, db);
    await setMeta(
      db,
      'visitors',
      visitors.map((visitor) => (visitor === held ? rated : visitor)),
    );
  });
}

/** Adds what a visitor chose after their lead was stored. `model` is the id behind a chosen price. */
export function addAnswer(
  id: string,
  { name, value, model }: { name: string; value: string; model?: string },
  db = deviceStore,
): Promise<void> {
  return inOutbox(db, async () => {
    await rateLead(id, { [`answer:${name}`]: value, ...(model && { 'answer:model': model }) }, db);
    // The webhooks get no rating. They are waiting for the lead itself.
    await db.captures.update(id, (lead) => {
      if (lead.data) lead.data[name] = value;
    });
  });
}

/** Keeps a lead from its webhooks a while longer, because its visitor can still add an answer. */
export async function keepOpen(id: string, db = deviceStore): Promise<void> {
  await db.captures.update(id, { openUntil: Date.now() + ANSWERING_MS });
}

/** Lets the webhooks have a lead whose visitor has moved on. */
export function closeAnswers(id: string, db = deviceStore): Promise<void> {
  return inOutbox(db, async () => {
    await db.captures.update(id, { openUntil: undefined });
    await requestSync(db);
  });
}

/** For a kiosk that has just opened. It may have been closed in the middle of a visit, and that visit is over. */
export async function closeLastVisit(db = deviceStore): Promise<void> {
  const [last] = (await getMeta(db, 'visitors')) ?? [];
  for (const id of last?.ids ?? []) await closeAnswers(id, db);
}
