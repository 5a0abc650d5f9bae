import type { Lead, OutgoingLead } from '../capture/lead';
import type { Json, JsonObject } from '../formats/json';

/** The target of an action on documents. Any other target is a lead's id. */
export const SITE = 'site';

/** A change to one field, or to one item of a list. */
export interface Patch {
  /** A document's key, or `work` for a lead. */
  key: string;
  field: string;
  /** The item's id. An item that is added has no `base`, and one that is removed has no `value`. */
  item?: Json;
  /** The id of the item before it, or null for the first. */
  after?: Json;
  /** The patch only reorders a list. Its `base` and `value` hold nothing but the items' ids. */
  order?: true;
  /** What the author saw. A conflict is a current value that is neither this nor `value`. */
  base?: Json;
  value?: Json;
}

/** What one gesture asks of the site or of one lead. */
export type Intent = { target: string } & (
  | { kind: 'edit'; patches: Patch[] }
  /** Puts whole fields back, as Reset and History do, except what has changed since its author looked. */
  | { kind: 'replace'; patches: Patch[] }
  /** Offers back values that this device held when the database was replaced. */
  | { kind: 'recover'; patches: Patch[] }
  /** `seen` is the lead's work as its author saw it. Without it, nothing spares the lead. */
  | { kind: 'erase'; seen?: JsonObject }
  /** A lead that someone on the team typed in, as their device shows it until the server has it. */
  | { kind: 'create'; lead: Lead }
  /** A lead from a spreadsheet. The server drops it if it has the person already, or has erased them. */
  | { kind: 'import'; lead: Lead }
  /** Removes an imported lead, unless anyone has worked on it. It erases no person. */
  | { kind: 'undoImport' }
  /** Returns a lead to a replaced database that lacks it. */
  | { kind: 'restore'; lead: Lead }
  /**
   * Only tells the author of a change that could not be kept. If the lead still exists, it holds its
   * `owner` and the author's `notes`, for them to pass on. It holds no other value.
   */
  | { kind: 'notice'; fields: string[]; owner?: string; notes?: string[] }
);

export type Action = Intent & {
  /** The server applies an id once. */
  id: string;
  /** The order of this device's actions. It is missing until the action is stored. */
  seq?: number;
  /** A gesture on many leads makes an action for each. They share this, and are listed together. */
  gesture: string;
  madeAt: number;
  state: 'pending' | 'conflict' | 'rejected';
  /** The version that it was last sent for, while the server may have applied it. */
  sentFor?: string;
  /** When rejected, the reason. */
  reason?: string;
};

/** An action as `push_actions` takes it: see docs/database.md. */
export interface ActionRequest {
  id: string;
  target: string;
  /** `<epoch>:<revision>`, or `any`. With none, the request only asks for the current version. */
  version?: string;
  documents?: Record<string, JsonObject>;
  uploads?: string[];
  work?: JsonObject;
  /** For the lead's history. */
  made_at?: string;
  create?: OutgoingLead;
  import?: OutgoingLead & Pick<Lead, 'work' | 'person_id'>;
  undo_import?: true;
  erase?: true;
  restore?: Lead;
}

export function patchesOf(intent: Intent): Patch[] {
  return 'patches' in intent ? intent.patches : [];
}

/**
 * Whether the screens show an action's effect, and later actions build on it. An edit stays in view
 * during a conflict. Anything else in conflict gives way, so that its author sees what was spared.
 */
export function isInEffect({ kind, state }: Action): boolean {
  return kind !== 'notice' && (kind === 'edit' || state !== 'conflict');
}

/** `stale` and `missing` mean that nothing was written: the target has moved on, or lacks a picture. */
export type ActionOutcome =
  | { id: string; outcome: 'applied' | 'erased' | 'removed' | 'stale' }
  | { id: string; outcome: 'missing'; uploads: string[] }
  | { id: string; outcome: 'rejected'; reason: string };
