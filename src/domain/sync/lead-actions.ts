import { dequal } from 'dequal';
import type { Lead } from '../capture/lead';
import type { Json, JsonObject } from '../formats/json';
import type { Work, Worked } from '../pipeline/work';
import { type Action, type Intent, isInEffect, type Patch, patchesOf } from './action';

/** What a field of a lead's work means, set or not. Setting "Novo" on a new lead changes nothing. */
export function workValue({ work, suspected_spam }: Worked, field: string): Json {
  const unset: JsonObject = {
    stage: 'new',
    booking: 'requested',
    trashed: false,
    spam: suspected_spam,
  };
  return work[field] ?? (Object.hasOwn(unset, field) ? unset[field] : null) ?? null;
}

/** A stored lead or a script may say null for 'new' or false, and both mean the same. */
function holds(lead: Worked, field: string, value?: Json): boolean {
  return dequal(workValue(lead, field), workValue({ ...lead, work: { [field]: value } }, field));
}

export function workPatches(seen: Worked, change: Work | JsonObject): Patch[] {
  return Object.entries(change).map(([field, value = null]) => ({
    key: 'work',
    field,
    base: workValue(seen, field),
    value,
  }));
}

/** The fields that an action would change on a lead as it is now. */
export function workToWrite(intent: Intent, lead: Worked): JsonObject {
  return Object.fromEntries(
    patchesOf(intent)
      .filter(({ field, value }) => !holds(lead, field, value))
      .map(({ field, value }) => [field, value]),
  );
}

/** The fields that someone has changed since the action's author looked, and that it would destroy. */
export function contestedFields(intent: Intent, lead: Worked): string[] {
  if (intent.kind === 'erase' && intent.seen) {
    const { seen } = intent;
    return Object.keys({ ...seen, ...lead.work }).filter(
      (field) => !holds(lead, field, seen[field]),
    );
  }
  return patchesOf(intent)
    .filter(({ field, base, value }) => !holds(lead, field, base) && !holds(lead, field, value))
    .map(({ field }) => field);
}

/** Leads with this device's actions laid over them, and without those being erased. */
export function overlayLeads<Row extends Worked>(
  leads: readonly Row[],
  actions: readonly Action[],
): Row[] {
  const [changes, erased] = [new Map<string, JsonObject>(), new Set<string>()];
  for (const action of actions.filter(isInEffect)) {
    if (action.kind === 'erase' || action.kind === 'undoImport') erased.add(action.target);
    const work = changes.get(action.target) ?? {};
    for (const { field, value } of patchesOf(action)) work[field] = value;
    changes.set(action.target, work);
  }
  if (changes.size === 0) return [...leads];
  return leads
    .filter(({ id }) => !erased.has(id))
    .map((lead) =>
      changes.has(lead.id) ? { ...lead, work: { ...lead.work, ...changes.get(lead.id) } } : lead,
    );
}

/** The leads that were typed in or imported on this device, while their actions wait. */
export function createdLeads(actions: readonly Action[]): Lead[] {
  return actions.flatMap((action) =>
    action.kind === 'create' || action.kind === 'import' ? action.lead : [],
  );
}
