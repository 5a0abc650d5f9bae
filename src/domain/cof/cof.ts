import * as v from 'valibot';

// What the server says of the franchise disclosure document (COF). docs/database.md describes each key.

/** The bucket's own limit. */
export const COF_MEGABYTES = 25;

const file = { size: v.number(), sha256: v.string() };
/** How the code reached the candidate. The embedded server prints it until e-mail is set up. */
const codeBy = v.picklist(['smtp', 'printed']);

export const cofVersionSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** Null for all models. */
  model: v.nullable(v.string()),
  file_name: v.string(),
  ...file,
  created_at: v.string(),
  author: v.nullable(v.string()),
  in_force: v.boolean(),
  withdrawn: v.boolean(),
  receipts: v.number(),
});

export const receiptSchema = v.object({
  id: v.string(),
  version: v.string(),
  file_name: v.string(),
  ...file,
  name: v.string(),
  /** Formatted, and on the candidate's page masked. */
  cpf: v.string(),
  email: v.string(),
  code_by: codeBy,
  sent_at: v.string(),
  verified_at: v.string(),
  downloaded_at: v.string(),
  confirmed_at: v.string(),
  address: v.string(),
  statement: v.string(),
});

export const candidateCofSchema = v.object({
  /** The version that awaits their confirmation. */
  sending: v.nullable(
    v.object({
      id: v.string(),
      version: v.string(),
      ...file,
      sent_at: v.string(),
      /** Masked. */
      email: v.string(),
      statement: v.string(),
      can_send_code: v.boolean(),
      code_by: v.nullable(codeBy),
      /** The latest code's e-mail failed, or is being tried again. */
      code_failed: v.boolean(),
    }),
  ),
  /** The last version that they were sent was withdrawn before they confirmed it. */
  withdrawn: v.boolean(),
  /** The first day to sign or pay, as their seller sees it. It is null until they have a receipt. */
  signing_from: v.nullable(v.string()),
  /** The latest first. */
  receipts: v.array(receiptSchema),
});

export type CofVersion = v.InferOutput<typeof cofVersionSchema>;
export type Receipt = v.InferOutput<typeof receiptSchema>;
export type CandidateCof = v.InferOutput<typeof candidateCofSchema>;
