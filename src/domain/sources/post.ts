// What passes between the receiver, the database and the panel. Deno imports this file and read-post.ts.
import type { RowProblem } from '../import/read-row.ts';

export type Field = [name: string, value: string];

/** One lead, as its source sent it. */
export interface Post {
  /** The sender's own id for it. A post with none is a repeat if it has the same fields. */
  vendor_id?: string;
  /** Left out while only the vendor has them. */
  fields?: Field[];
  /** What the vendor says of where it came from, under the keys of a lead's context. */
  context?: Record<string, string>;
  /** When the vendor took it, as an ISO time. */
  at?: string;
  /** It shows in the log, and makes no lead. */
  test?: boolean;
  /** Its body could not be split into fields, so its one field holds all of it. */
  broken?: boolean;
}

/** The target that an admin chose for each field that was guessed wrong. An empty one makes it a line of the note. */
export type Mapping = Record<string, string>;

export interface PostProblem {
  /** The database adds `refused` and `restored`, and the sender `notFetched`. */
  cause: RowProblem['cause'] | 'broken' | 'refused' | 'restored' | 'notFetched';
  value: string;
}

interface PostedLead {
  data: Record<string, string>;
  context: Record<string, string | boolean>;
  note: string;
  /** Left out if the post has no time of its own. */
  captured_at?: string;
}

/** `name` is for the log. */
export type PostReading = { name: string } & ({ lead: PostedLead } | { problem: PostProblem });
