import { v4 as uuidFrom } from 'uuid';
import { rateLead } from '../../../src/store/outbox/outbox';
import { queueLead } from '../../../src/store/outbox/queue-lead';
import { submission } from '../../support/submissions';

// What visitors and stand staff do, through the same commands as the screens.

const WEBHOOKS = ['http://crm.test/leads', 'http://sheet.test/leads'];

/** Ids decide the order of a batch, so they come from the seed too. */
export const seededId = (random) =>
  uuidFrom({ random: Uint8Array.from({ length: 16 }, () => random.below(256)) });

export async function capture({ ledger, random }, tablet) {
  const id = seededId(random);
  const lead = submission(
    { name: ledger.unique('Visitante'), phone: `119876543${10 + random.below(20)}` },
    { id, captured_at: new Date(tablet.now).toISOString() },
  );
  const webhooks = WEBHOOKS.slice(0, random.below(3));
  // Sometimes submit is tapped twice.
  const taps = Array.from({ length: 1 + random.below(2) }, () =>
    queueLead(lead, webhooks, tablet.db),
  );
  await Promise.all(taps);
  ledger.confirmed.set(lead.id, { lead, webhooks, tablet });
}

export async function rate({ ledger, random }, tablet) {
  const entry = [...ledger.confirmed.values()].findLast((confirmed) => confirmed.tablet === tablet);
  if (!entry) return;
  entry.rating = { temperature: random.pick(['hot', 'warm', 'cold']), note: ledger.unique('nota') };
  await rateLead(entry.lead.id, entry.rating, tablet.db);
}
