import Papa from 'papaparse';
import * as v from 'valibot';

export const GOOGLE_STAGES = ['meeting', 'contract'] as const;

/** The server's rule for a conversion action's name. A spreadsheet would run one that starts with these signs. */
export const ACTION_NAME = /^\s*(?:[^\s=+@-].{0,99})?$/;

export const googleActionsSchema = v.object(
  v.entriesFromList(GOOGLE_STAGES, v.optional(v.string())),
);

/** The name that each stage's conversion has in Google Ads. With neither, the file is off. */
export type GoogleActions = v.InferOutput<typeof googleActionsSchema>;

export const conversionSchema = v.object({
  action: v.string(),
  /** It has one of these three. */
  gclid: v.optional(v.string()),
  gbraid: v.optional(v.string()),
  wbraid: v.optional(v.string()),
  at: v.string(),
  order_id: v.string(),
  value: v.optional(v.number()),
});

export type Conversion = v.InferOutput<typeof conversionSchema>;

/** A program reads this file, so it has commas, decimal points and no byte-order mark. */
export function conversionsCsv(conversions: readonly Conversion[]): string {
  const fields = [
    'Conversion action',
    'GCLID',
    'GBRAID',
    'WBRAID',
    'Conversion date and time',
    'Order ID',
    'Conversion value',
    'Currency',
  ];
  const data = conversions.map(({ action, gclid, gbraid, wbraid, at, order_id, value }) => [
    action,
    gclid,
    gbraid,
    wbraid,
    at,
    order_id,
    ...(value === undefined ? ['', ''] : [value, 'BRL']),
  ]);
  return `${Papa.unparse({ fields, data }, { escapeFormulae: true })}\r\n`;
}
