import * as v from 'valibot';
import { isJsonObject, type Json, type JsonObject } from '@/domain/json';
import type { Lead, Rating, LeadContext } from '@/domain/leads/lead';

// What the server's functions answer. Anything else, whatever its status, is not an answer.

const json = v.custom<Json>((value) => value !== undefined);
const object = <Shape>(): v.GenericSchema<Shape> => v.custom<Shape>(isJsonObject);

export const receiptsReply = v.array(
  v.variant('status', [
    v.object({ id: v.string(), status: v.literal('received') }),
    v.object({ id: v.string(), status: v.literal('rejected'), reason: v.string() }),
  ]),
);

export const siteReply = v.object({
  epoch: v.string(),
  revision: v.number(),
  now: v.string(),
  documents: v.nullable(v.record(v.string(), object<JsonObject>())),
});

// Loose, so that columns added by a newer server stay with the row.
const lead = v.looseObject({
  id: v.string(),
  form_id: v.string(),
  data: object<Lead['data']>(),
  context: object<LeadContext>(),
  rating: v.nullable(object<Rating>()),
  work: object<Lead['work']>(),
  suspected_spam: v.boolean(),
  captured_at: v.string(),
  created_at: v.string(),
  deleted_at: v.nullable(v.string()),
  revision: v.number(),
});

const rows = {
  epoch: v.string(),
  leads: v.array(lead),
  tombstones: v.array(
    v.object({ id: v.string(), revision: v.number(), context: object<LeadContext>() }),
  ),
};

export const editsReply = v.object({
  ...rows,
  site: v.nullable(siteReply),
  outcomes: v.array(
    v.variant('outcome', [
      v.object({ id: v.string(), outcome: v.picklist(['applied', 'erased']) }),
      v.object({ id: v.string(), outcome: v.literal('conflict'), current: json }),
      v.object({ id: v.string(), outcome: v.literal('rejected'), reason: v.string() }),
    ]),
  ),
});

export const changesReply = v.object({
  ...rows,
  head: v.number(),
  versions: v.array(
    v.object({
      revision: v.number(),
      key: v.string(),
      value: object<JsonObject>(),
      author: v.nullable(v.string()),
      created_at: v.string(),
    }),
  ),
});

export type Receipt = v.InferOutput<typeof receiptsReply>[number];
export type SiteReply = v.InferOutput<typeof siteReply>;
export type EditsReply = v.InferOutput<typeof editsReply>;
export type ChangesReply = v.InferOutput<typeof changesReply>;
