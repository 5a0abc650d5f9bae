import * as v from 'valibot';
import { receiptSchema } from '../cof/cof';
import { jsonObjectSchema } from '../formats/json-schema';

/** What is kept about a person, apart from what the team wrote. `read_candidate_data` answers it. */
export const ownDataSchema = v.object({
  /** When the copy was made. */
  at: v.string(),
  details: jsonObjectSchema,
  opted_out_at: v.nullable(v.string()),
  leads: v.array(
    v.object({
      form_id: v.string(),
      at: v.string(),
      data: jsonObjectSchema,
      context: jsonObjectSchema,
    }),
  ),
  receipts: v.array(receiptSchema),
});

export type OwnData = v.InferOutput<typeof ownDataSchema>;
