import type { StoredDocuments } from './snapshot';
import type { Json, JsonObject } from '../json';
import type { Lead } from '../leads/lead';

/** A change to one field of a document (by its key) or of a lead's `work` (by `leadTarget`). */
export interface FieldChange {
  target: string;
  field: string;
  /** What the admin saw before changing it, or null for nothing. It is how conflicts are found. */
  base: Json;
  value: Json;
}

/** A change with the id that lets the server ignore a repeat. */
export interface Mutation extends FieldChange {
  id: string;
}

export interface Edit extends Mutation {
  /** The order in which this device made its edits. */
  seq: number;
  madeAt: number;
  state: 'pending' | 'conflict' | 'rejected';
  /** In a conflict, the value that the server holds. */
  theirs?: Json;
  /** When rejected, the server's reason. */
  reason?: string;
}

export type EditOutcome =
  | { id: string; outcome: 'applied' | 'erased' }
  | { id: string; outcome: 'conflict'; current: Json }
  | { id: string; outcome: 'rejected'; reason: string };

/** A document as one save left it. */
export interface DocumentVersion {
  revision: number;
  key: string;
  value: JsonObject;
  /** The admin's e-mail, or null for a change made with the secret key. */
  author: string | null;
  created_at: string;
}

export const LEAD_TARGET = 'leads/';

export function leadTarget(id: string): string {
  return `${LEAD_TARGET}${id}`;
}

/** Unsent edits laid over confirmed values, oldest first. This is why a pull cannot erase one. */
function overlay(confirmed: JsonObject | undefined, edits: readonly FieldChange[]): JsonObject {
  return { ...confirmed, ...Object.fromEntries(edits.map(({ field, value }) => [field, value])) };
}

function byTarget<Change extends FieldChange>(edits: readonly Change[]): Map<string, Change[]> {
  const groups = new Map<string, Change[]>();
  for (const edit of edits) groups.set(edit.target, [...(groups.get(edit.target) ?? []), edit]);
  return groups;
}

export function overlayDocuments(
  confirmed: StoredDocuments,
  edits: readonly FieldChange[],
): StoredDocuments {
  const shown = { ...confirmed };
  for (const [key, own] of byTarget(edits)) shown[key] = overlay(confirmed[key], own);
  return shown;
}

/** Leads as this admin should see them: with unsent edits, and without those being erased. */
export function overlayLeads<Row extends Pick<Lead, 'id' | 'work'>>(
  leads: readonly Row[],
  edits: readonly FieldChange[],
): Row[] {
  const groups = byTarget(edits);
  return leads
    .map((lead) => {
      const own = groups.size > 0 && groups.get(leadTarget(lead.id));
      return own ? { ...lead, work: overlay(lead.work, own) as Lead['work'] } : lead;
    })
    .filter((lead) => lead.work.erased !== true);
}
