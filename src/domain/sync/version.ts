import * as v from 'valibot';
import { jsonObjectSchema } from '../formats/json-schema';

export const documentVersionSchema = v.object({
  revision: v.number(),
  key: v.string(),
  value: jsonObjectSchema,
  /** The admin's e-mail, or null for a change made with the secret key. */
  author: v.nullable(v.string()),
  created_at: v.string(),
});

/** A document as one save left it. */
export type DocumentVersion = v.InferOutput<typeof documentVersionSchema>;
