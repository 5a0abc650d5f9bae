import * as v from 'valibot';
import { jsonObjectSchema } from '../formats/json-schema';
import type { Origin } from './origin';

export const FORM_IDS = ['contact', 'scheduling'] as const;
export type FormId = (typeof FORM_IDS)[number];

/** The form's fields under their public names. Flat: the server refuses nested values. */
export type LeadData = Record<string, string | number | boolean | null>;

/** Where and how a lead was made. Flat too, and all optional: scripts may insert none of it. */
export type LeadContext = Origin & {
  page_url?: string;
  /** The privacy notice that was on screen, and the choice made under it. */
  notice_version?: string;
  marketing_opt_in?: boolean;
  /** The field that people cannot see was filled in. */
  trap?: boolean;
  /** A fair's address at the time, and its lasting id. */
  event?: string;
  event_id?: string;
  /** The lasting ids of what was chosen: a model's, and a booked day as `YYYY-MM-DD`. */
  model?: string;
  date?: string;
  device_id?: string;
  device_name?: string;
  /** The tablet's running number, from 1. A gap means that a lead has yet to arrive. */
  device_number?: number;
  consultant?: string;
  /** At the stand, the contact or booking that the same visitor had just left. */
  follows?: string;
  /** It was read from the QR code on its visitor's phone, which may send it too. */
  handed_over?: true;
  /** The import that it came in, and that import's file. */
  import_id?: string;
  import_file?: string;
  /** The source that posted it, and that source's name at the time. An imported row may give only the name. */
  source_id?: string;
  source_name?: string;
  /** Meta's own id for a lead of its forms, which its ads are told the results by. */
  meta_lead_id?: string;
  /** On a lead that the team typed in: where it came from, and the account whose it is. */
  manual_source?: string;
  consultant_id?: string;
  /** A tablet's readiness check, or the doctor's: stored, but left out of every list and count. */
  test?: boolean;
  /** Generated for the demonstration. */
  example?: boolean;
};

export type Temperature = 'hot' | 'warm' | 'cold';

/** The stand staff's view of a visitor. The highest version wins, whatever order they arrive in. */
export type Rating = {
  version: number;
  temperature?: Temperature | null;
  note?: string;
  /** What the visitor chose after the lead was stored. The server moves these into the lead. */
  [answer: `answer:${string}`]: string | undefined;
};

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

/** Anyone can send a rating, with any flat values. One that makes no sense counts as not given. */
const ratingSchema = v.looseObject({
  version: v.fallback(v.number(), 0),
  temperature: v.fallback(v.nullish(v.picklist(['hot', 'warm', 'cold'])), undefined),
  note: v.fallback(v.optional(v.string()), undefined),
});

/** Something that happened to a person. A script may store any `kind` and `data`, so whatever reads them checks each value. */
const activitySchema = v.object({
  id: v.string(),
  /** The lead that it was recorded under. */
  lead_id: v.nullable(v.string()),
  kind: v.string(),
  /** The member's account, and their name at the time. Both are null for the server and for scripts. */
  author_id: v.nullable(v.string()),
  author: v.nullable(v.string()),
  at: v.string(),
  data: jsonObjectSchema,
  /** It is this device's own, and the server has yet to get it. */
  unsent: v.optional(v.literal(true)),
});

export type Activity = v.InferOutput<typeof activitySchema>;

/** Loose, so that columns added by a later server stay with the row. */
export const leadSchema = v.looseObject({
  id: v.string(),
  form_id: v.string(),
  /** A script may store any JSON in these three, so whatever reads them checks each value. */
  data: jsonObjectSchema,
  context: jsonObjectSchema,
  work: jsonObjectSchema,
  rating: v.nullable(ratingSchema),
  // The server works out the optional fields, so a device's copy of a lead may lack them.
  /** Who last changed each field of `work`, and when. */
  work_changes: v.optional(
    v.fallback(v.record(v.string(), v.object({ by: v.nullable(v.string()), at: v.string() })), {}),
  ),
  /** On a person's first lead, oldest first. */
  activities: v.optional(v.array(activitySchema)),
  /** On a person's later leads, the id of their first. */
  person_id: v.nullish(v.string()),
  /** When the team was last alerted to it. A restored or imported lead has none. */
  alerted_at: v.nullish(v.string()),
  /** The name typed as the consultant on duty was nobody's on the team, or more than one person's. */
  consultant_missed: v.optional(v.boolean()),
  /** By which way it came in: `form`, `source`, `import` and so on. */
  came_by: v.optional(v.string()),
  model_id: v.nullish(v.string()),
  event_id: v.nullish(v.string()),
  suspected_spam: v.boolean(),
  captured_at: v.string(),
  created_at: v.string(),
  deleted_at: v.nullable(v.string()),
  revision: v.number(),
});

/** A lead as the server keeps it and admins see it. */
export type Lead = v.InferOutput<typeof leadSchema>;

/** A stored lead in the form that is sent. */
export function outgoing({ id, form_id, data, context, captured_at }: Lead): NewLead {
  return {
    id,
    form_id: form_id === 'scheduling' ? 'scheduling' : 'contact',
    data: data as LeadData,
    context: context as LeadContext,
    captured_at,
  };
}

/** A lead as the team's device shows it until the server has it. */
export function unsentLead(lead: NewLead, work: Lead['work'], now: number): Lead {
  return {
    ...lead,
    work,
    event_id: lead.context.event_id,
    model_id: lead.context.model,
    rating: null,
    suspected_spam: false,
    created_at: new Date(now).toISOString(),
    deleted_at: null,
    revision: 0,
  };
}

export const tombstoneSchema = v.object({
  id: v.string(),
  revision: v.number(),
  context: jsonObjectSchema,
  /** For admins: the hashes that keep an import from bringing its person back. */
  people: v.optional(v.array(v.string())),
});

/**
 * What is left of an erased lead. Its `context` has its tablet and running number, so that no gap shows. It also
 * has `withdrawn` for an import that was undone or not needed, and `person` if the lead's person has other leads.
 */
export type Tombstone = v.InferOutput<typeof tombstoneSchema>;

/** A lead that the account may not see, or no longer. A push's reply names its owner. */
export const removalSchema = v.object({
  id: v.string(),
  revision: v.number(),
  owner: v.nullish(v.string()),
});

export type Removal = v.InferOutput<typeof removalSchema>;

export const BATCH_LIMIT = 100;
