import * as v from 'valibot';
import { CUSTOM_FIELD } from '../capture/custom-answers';
import {
  FORM_IDS,
  type Lead,
  type LeadContext,
  type NewLead,
  type OutgoingLead,
} from '../capture/lead';
import { tidyText } from '../formats/text';

/** A denser code is hard to read from a phone's screen. */
const MAX_BYTES = 1200;

const answer = v.optional(v.pipe(v.string(), v.transform(tidyText)));
const mark = v.optional(v.pipe(v.string(), v.maxLength(200)));

const ANSWERS = [
  ...'name email phone city state occupation message interestType paymentMethod'.split(' '),
  ...'investment investmentAmount investmentTime preferred_day preferred_time'.split(' '),
];
const MARKS = ['notice_version', 'event', 'event_id', 'model', 'date'] as const;

function keeping(data: object, wanted: (name: string) => boolean): Record<string, unknown> {
  return Object.fromEntries(Object.entries(data).filter(([name]) => wanted(name)));
}

/** Anyone can make a code, so whatever is not named here is dropped: an owner, a rating, a tablet's marks. */
const codeSchema = v.object({
  vitrine: v.literal(1),
  id: v.pipe(v.string(), v.uuid(), v.toLowerCase()),
  form_id: v.picklist(FORM_IDS),
  captured_at: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((text) => Date.parse(text) > 0),
  ),
  data: v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform((data) =>
      keeping(data, (name) => ANSWERS.includes(name) || CUSTOM_FIELD.test(name)),
    ),
    v.record(v.string(), answer),
    v.check(({ phone, email }) => Boolean(phone || email)),
  ),
  context: v.object({
    ...v.entriesFromList(MARKS, mark),
    marketing_opt_in: v.optional(v.boolean()),
  }),
});

const fits = (text: string): boolean => new TextEncoder().encode(text).length <= MAX_BYTES;

/**
 * The text of the QR code by which a visitor hands their lead over, if it fits in one. Their origin,
 * and a message or custom answers that are too long, reach the server only with the phone's own copy.
 */
export function packLead(lead: OutgoingLead): string | undefined {
  const pack = (data: unknown): string | undefined => {
    const code = v.safeParse(codeSchema, { ...lead, vitrine: 1, data });
    return code.success && fits(JSON.stringify(code.output))
      ? JSON.stringify(code.output)
      : undefined;
  };
  return (
    pack(lead.data) ??
    pack(keeping(lead.data ?? {}, (name) => name !== 'message' && !CUSTOM_FIELD.test(name)))
  );
}

/** The lead in a code that a camera has read, or undefined if it is not one of ours. */
export function unpackLead(text: string): NewLead | undefined {
  const code = fits(text) && v.safeParse(v.pipe(v.string(), v.parseJson(), codeSchema), text);
  if (!code || !code.success) return undefined;
  const { id, form_id, captured_at, data } = code.output;
  const context: LeadContext = { ...code.output.context, handed_over: true };
  return { id, form_id, captured_at, data: data as NewLead['data'], context };
}

type Copy = Pick<Lead | OutgoingLead, 'data' | 'context'>;

/**
 * Whether `copy` has a side of a hand-over that `held` lacks: its carrier's marks, or its visitor's
 * own origin. It foresees `private.is_other_copy`, by which the server joins the two.
 */
export function isOtherCopy(held: Copy, copy: Copy): boolean {
  if (!copy.data || copy.data.name !== held.data?.name) return false;
  const [had, brought] = [held.context, copy.context];
  const fromCarrier =
    brought.handed_over && !had.device_id && (!had.handed_over || brought.device_id);
  return Boolean(fromCarrier || (brought.page_url && had.handed_over && !had.page_url));
}
