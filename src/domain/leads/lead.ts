import type { Json } from '../json';

export type FormId = 'contact' | 'scheduling';

/** The form's fields under their public names. Flat: the server refuses nested values. */
export type LeadData = Record<string, string | number | boolean | null>;

/** Where and how a lead was made. Flat too, and all optional: scripts may insert none of it. */
export type LeadContext = {
  page_url?: string;
  utm_source?: string;
  utm_medium?: string;
  utm_campaign?: string;
  utm_term?: string;
  utm_content?: string;
  /** The privacy notice that was on screen, and the choice made under it. */
  notice_version?: string;
  marketing_opt_in?: boolean;
  /** The field that people cannot see was filled in. */
  trap?: boolean;
  /** The slug of a fair. */
  event?: string;
  /** The lasting ids of what was chosen: a model's, and a booked day as `YYYY-MM-DD`. */
  model?: string;
  date?: string;
  device_id?: string;
  device_name?: string;
  /** The tablet's running number, from 1. A gap means that a lead has yet to arrive. */
  device_number?: number;
  consultant?: string;
  /** A tablet's readiness check: stored, but left out of every list and count. */
  test?: boolean;
  /** Generated for the demonstration. */
  example?: boolean;
};

export type Temperature = 'hot' | 'warm' | 'cold';

/** The stand staff's view of a visitor. The highest version wins, whatever order they arrive in. */
export type Rating = { version: number; temperature?: Temperature | null; note?: string };

export type NewLead = {
  /** Made on the device at submit. Every destination uses it to drop repeats. */
  id: string;
  form_id: FormId;
  data: LeadData;
  context: LeadContext;
  /** By the device's clock: shown to people, never used to sync or merge. */
  captured_at: string;
};

/** One item of a call to the server. Without `data` it only rates a lead sent earlier. */
export type OutgoingLead = Omit<NewLead, 'data'> & { data?: LeadData; rating?: Rating };

/** A lead as the server keeps it and admins see it. */
export type Lead = {
  id: string;
  form_id: string;
  /** A row inserted by a script may hold any JSON here. */
  data: Record<string, Json>;
  context: LeadContext;
  rating: Rating | null;
  /** What the team has recorded, one edit a field. `trashed` is true while it is in the trash. */
  work: Record<string, Json>;
  suspected_spam: boolean;
  captured_at: string;
  created_at: string;
  deleted_at: string | null;
  revision: number;
};

/** What is left of an erased lead: nothing personal, only what keeps a tablet's numbers whole. */
export type Tombstone = { id: string; revision: number; context: LeadContext };

export const BATCH_LIMIT = 100;
