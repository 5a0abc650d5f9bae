import { groupBy } from '@/domain/group-by';
import type { Store } from '../database';
import type { OutboxLead } from '../records';

const numberOf = ({ context }: OutboxLead): number => context.device_number ?? 0;

/** A tablet's running numbers overrule its clock, which may be corrected in the middle of a fair. */
function byClockAndNumber(leads: readonly OutboxLead[]): OutboxLead[] {
  const numbered = leads.filter(numberOf).sort((a, b) => numberOf(b) - numberOf(a));
  const lowestLast = groupBy(numbered, ({ context }) => context.device_id);
  return leads
    .toSorted((a, b) => Date.parse(a.captured_at) - Date.parse(b.captured_at))
    .map((lead) => (numberOf(lead) && lowestLast.get(lead.context.device_id)?.pop()) || lead);
}

/** Releases 1 and 2 gave a lead no `position`. Theirs are negative, and so come before any new lead's. */
export async function numberOutbox(db: Store): Promise<void> {
  const leads = await db.captures.filter(({ data, position }) => !!data && !position).toArray();
  await db.captures.bulkPut(
    byClockAndNumber(leads).map((lead, at) => ({ ...lead, position: at - leads.length })),
  );
}
