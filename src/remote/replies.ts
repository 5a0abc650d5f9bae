import * as v from 'valibot';
import { leadSchema, removalSchema, tombstoneSchema } from '@/domain/capture/lead';
import { jsonObjectSchema } from '@/domain/formats/json-schema';
import { documentVersionSchema } from '@/domain/sync/version';
import { ROLES } from '@/domain/team/roles';
import { teamSchema } from '@/domain/team/team';

// What the server's functions answer. Anything else, whatever its status, is not an answer.

export const receiptsReply = v.array(
  v.variant('status', [
    v.object({
      id: v.string(),
      status: v.literal('received'),
      waitlisted: v.optional(v.boolean()),
      repeated: v.optional(v.boolean()),
      gone: v.optional(v.boolean()),
    }),
    v.object({ id: v.string(), status: v.literal('rejected'), reason: v.string() }),
  ]),
);

export const siteReply = v.object({
  epoch: v.string(),
  revision: v.number(),
  now: v.string(),
  documents: v.nullable(v.record(v.string(), jsonObjectSchema)),
  slots: v.optional(v.record(v.string(), v.number()), {}),
});

const rows = {
  epoch: v.string(),
  role: v.picklist(ROLES),
  leads: v.array(leadSchema),
  removed: v.array(removalSchema),
  tombstones: v.array(tombstoneSchema),
  versions: v.array(documentVersionSchema),
};

export const actionsReply = v.object({
  ...rows,
  site: v.nullable(siteReply),
  outcomes: v.array(
    v.variant('outcome', [
      v.object({
        id: v.string(),
        outcome: v.literal('applied'),
        unchanged: v.optional(v.boolean()),
        passed_on: v.optional(v.boolean()),
      }),
      v.object({ id: v.string(), outcome: v.picklist(['conflict', 'erased', 'removed', 'stale']) }),
      v.object({ id: v.string(), outcome: v.literal('missing'), uploads: v.array(v.string()) }),
      v.object({ id: v.string(), outcome: v.literal('rejected'), reason: v.string() }),
    ]),
  ),
});

export const changesReply = v.object({
  ...rows,
  head: v.number(),
  last_lead: v.number(),
  team: v.nullable(teamSchema),
});

export const queueReply = v.object({
  epoch: rows.epoch,
  role: rows.role,
  leads: rows.leads,
  next: v.nullable(v.number()),
});

export const copyReply = v.object({
  epoch: v.string(),
  now: v.string(),
  replaced: v.boolean(),
  erasures: v.string(),
  erased: v.array(v.string()),
  removed: v.boolean(),
});

export type CopyReply = v.InferOutput<typeof copyReply>;
export type Receipt = v.InferOutput<typeof receiptsReply>[number];
export type SiteReply = v.InferOutput<typeof siteReply>;
export type ActionsReply = v.InferOutput<typeof actionsReply>;
export type ChangesReply = v.InferOutput<typeof changesReply>;
export type QueueReply = v.InferOutput<typeof queueReply>;
