import { packLead, unpackLead } from '../../../src/domain/stand/hand-over';
import { packRescue } from '../../../src/domain/stand/rescue-file';
import { rateLead } from '../../../src/store/outbox/outbox';
import { queueLead } from '../../../src/store/outbox/queue-lead';
import { readQueue } from '../../../src/store/stand/queue';
import { importRescue } from '../../../src/store/stand/rescue';
import { SLOT } from '../../support/answers';
import { submission } from '../../support/submissions';
import { someContact } from './contacts';
import { seededId } from './random';
import { FAIR } from './server';
import { takeLead } from './work';

// What visitors and stand staff do, through the same commands as the screens.

const WEBHOOKS = ['http://crm.test/leads', 'http://sheet.test/leads'];

async function submit(world, device, answers, rest) {
  const { ledger, random } = world;
  const lead = submission(
    { ...someContact(world, 'Visitante'), ...answers },
    { id: seededId(random), captured_at: new Date(device.now).toISOString(), ...rest },
  );
  const webhooks = WEBHOOKS.slice(0, random.below(3));
  // Sometimes submit is tapped twice.
  const taps = Array.from({ length: 1 + random.below(2) }, () =>
    queueLead(lead, webhooks, device.db),
  );
  await Promise.all(taps);
  const entry = { lead, webhooks, tablet: device };
  ledger.confirmed.set(lead.id, entry);
  return entry;
}

export const capture = (world, tablet) => submit(world, tablet);

/** Everyone wants the same slot. */
export const book = (world, tablet) => submit(world, tablet, SLOT, { form_id: 'scheduling' });

/** A visitor fills in the form on their own phone, and shows its QR code. */
async function showCode(world) {
  const context = { page_url: 'https://example.com/', event_id: FAIR.id };
  const entry = await submit(world, world.visitor, {}, { context });
  world.visitor.wake();
  return [entry, unpackLead(packLead(entry.lead))];
}

export async function handToTablet(world, tablet) {
  const [entry, read] = await showCode(world);
  await queueLead(read, [], tablet.db);
  entry.tablet = tablet;
  world.ledger.scanned.add(read.id);
}

export async function handToSeller(world, phone) {
  const [, read] = await showCode(world);
  await takeLead(world, phone, { ...read, source: 'event' });
  world.ledger.carried.add(read.id);
}

export async function rate({ ledger, random }, tablet) {
  const entry = [...ledger.confirmed.values()].findLast((confirmed) => confirmed.tablet === tablet);
  if (!entry) return false;
  entry.rating = { temperature: random.pick(['hot', 'warm', 'cold']), note: ledger.unique('nota') };
  return rateLead(entry.lead.id, entry.rating, tablet.db);
}

/** An admin opens a tablet's rescue file. The tablet still sends its own copies. */
export async function rescue({ random, tablets }, admin) {
  const { unsent } = await readQueue(random.pick(tablets).db);
  return unsent.length > 0 && importRescue(packRescue('', unsent, 0), () => [], admin.db);
}
