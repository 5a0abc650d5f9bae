import type { Json, JsonObject } from '../formats/json';
import { type Command, isChange } from '../pipeline/commands';

/** The target of an action on documents. Any other target is a lead's id. */
export const SITE = 'site';

/** A change to one field of a document, or to one item of a list. */
export interface Patch {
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

/** A command that waits to be sent. */
export type CommandIntent = Command & {
  kind: 'command';
  /** The person's name, for when they have left this device. */
  name?: string;
  /** A lead of another person whom it concerns: the one to join, or the one whom a new lead seems to be. */
  other?: string;
  /** It offers back what this device held when the database was replaced. */
  recovered?: true;
};

export type Intent =
  | CommandIntent
  | ({ target: string } & (
      | { kind: 'edit'; patches: Patch[] }
      /** Puts whole fields back, as Reset and History do, except what has changed since its author looked. */
      | { kind: 'replace'; patches: Patch[] }
      /** Offers back values that this device held when the database was replaced. */
      | { kind: 'recover'; patches: Patch[] }
      /**
       * It is never sent, and only tells its author what became of their work. If the person
       * still exists it may hold their `name`, their `owner`, and the `notes` that reached nobody.
       */
      | { kind: 'notice'; fields: string[]; name?: string; owner?: string; notes?: string[] }
    ));

export type Action = Intent & {
  /** The server applies an id once. An activity that the action adds has the same id. */
  id: string;
  /** The order of this device's actions. It is missing until the action is stored. */
  seq?: number;
  /** A gesture may make several actions, on one person or on many. They share this, and are listed together. */
  gesture: string;
  /** By the server's clock, as far as this device has measured it. */
  madeAt: number;
  state: 'pending' | 'conflict' | 'rejected';
  /** The version that it was last sent for, while the server may have applied it. A command's is `any`. */
  sentFor?: string;
  /** When rejected, the reason. */
  reason?: string;
};

export type CommandAction = Action & CommandIntent;

/** An action as `push_actions` takes it: see docs/database.md. A command's name is a key, with its arguments. */
export interface ActionRequest {
  id: string;
  target: string;
  /** `<epoch>:<revision>`, or `any`. With none, the request only asks for the current version. */
  version?: string;
  documents?: Record<string, JsonObject>;
  uploads?: string[];
  made_at?: string;
  seen?: JsonObject;
  yields?: true;
}

export function patchesOf(intent: Intent): Patch[] {
  return 'patches' in intent ? intent.patches : [];
}

export function isCommand(action: Action): action is CommandAction {
  return action.kind === 'command';
}

/**
 * Whether the screens show an action's effect, and later actions build on it. An edit or a change stays in
 * view during a conflict. Anything else in conflict gives way, so that its author sees what was spared.
 */
export function isInEffect(action: Action): boolean {
  if (action.kind === 'notice') return false;
  const isEdit = isCommand(action) ? isChange(action) && !action.recovered : action.kind === 'edit';
  return isEdit || action.state !== 'conflict';
}

/** With `conflict`, `stale` or `missing` nothing was written: a value or the site has moved on, or a picture is lacking. */
export type ActionOutcome =
  /** `unchanged`: there was nothing to do. `passed_on`: the person is someone else's, and it reached their owner. */
  | { id: string; outcome: 'applied'; unchanged?: boolean; passed_on?: boolean }
  | { id: string; outcome: 'conflict' | 'erased' | 'removed' | 'stale' }
  | { id: string; outcome: 'missing'; uploads: string[] }
  | { id: string; outcome: 'rejected'; reason: string };
