import * as v from 'valibot';

export const SPEND_KINDS = ['source', 'campaign', 'event'] as const;
export type SpendKind = (typeof SPEND_KINDS)[number];

/** The source in which every fair is paid. */
export const FAIRS_SOURCE = '(stand)';
export const MOST_SPEND = 999_999_999.99;

export const spendSchema = v.object({
  /** As `YYYY-MM`. */
  month: v.string(),
  /** `key` is a row of the results, grouped by `kind`. */
  kind: v.picklist(SPEND_KINDS),
  key: v.string(),
  /** A campaign's name as it was written. */
  name: v.string(),
  /** The source in which it was paid. That source's own amount, if it has one, includes this. */
  source: v.string(),
  amount: v.number(),
  saved_by: v.nullable(v.string()),
});

/** What one source, campaign or fair cost in one month, in reais. */
export type Spend = v.InferOutput<typeof spendSchema>;

export const arrivalSchema = v.object({
  month: v.string(),
  source: v.string(),
  /** As it was written. */
  campaign: v.string(),
  event: v.string(),
  leads: v.number(),
});

/** The leads of one month that came the same way. */
export type Arrival = v.InferOutput<typeof arrivalSchema>;

/** The row that these leads have. */
export function rowOfArrival(arrival: Arrival, kind: SpendKind): string {
  return kind === 'campaign' ? arrival.campaign.toLowerCase() : arrival[kind];
}

/** One line of a month's spend as it is saved. A null `amount` removes it, and `seen` is what its author saw there. */
export interface SpendChange extends Pick<Spend, 'kind' | 'key' | 'name' | 'source'> {
  amount: number | null;
  seen: Pick<Spend, 'amount' | 'source'> | null;
}
