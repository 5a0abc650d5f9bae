import * as v from 'valibot';
import { FORM_IDS, type OutgoingLead } from '../capture/lead';
import type { FileFormat } from '../formats/versioned-file';

export type RescuedLead = OutgoingLead & {
  /** A webhook still lacks it, though the server may have it. */
  awaits_webhook?: boolean;
};

export interface Rescue {
  exported_at: string;
  device_name: string;
  submissions: RescuedLead[];
}

const instant = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const flat = v.union([v.string(), v.pipe(v.number(), v.finite()), v.boolean(), v.null()]);

const item = v.pipe(
  v.object({
    id: v.pipe(v.string(), v.uuid(), v.toLowerCase()),
    form_id: v.picklist(FORM_IDS),
    captured_at: instant,
    data: v.optional(v.record(v.string(), flat)),
    context: v.objectWithRest(
      { device_id: v.optional(v.string()), device_number: v.optional(count) },
      v.optional(flat),
    ),
    rating: v.optional(
      v.objectWithRest(
        {
          version: count,
          temperature: v.nullish(v.picklist(['hot', 'warm', 'cold'])),
          note: v.optional(v.string()),
        },
        v.optional(v.string()),
      ),
    ),
    awaits_webhook: v.optional(v.boolean()),
  }),
  v.check(({ data, rating }) => Boolean(data ?? rating)),
);

/** It names no destination: a file that passed through strangers' hands cannot redirect leads. */
export const RESCUE_FILE: FileFormat<Rescue> = {
  format: 'vitrine-rescue',
  version: 1,
  maxMegabytes: 20,
  content: v.object({ exported_at: instant, device_name: v.string(), submissions: v.array(item) }),
};

/** Takes only what is to be sent, whatever else the device keeps on each item. */
export function packRescue(deviceName: string, items: RescuedLead[], now: number): Rescue {
  return {
    exported_at: new Date(now).toISOString(),
    device_name: deviceName,
    submissions: items.map(
      ({ id, form_id, captured_at, data, context, rating, awaits_webhook }) => ({
        id,
        form_id,
        captured_at,
        data,
        context,
        rating,
        ...(awaits_webhook && { awaits_webhook }),
      }),
    ),
  };
}
