import { beforeEach, expect, test } from 'vitest';
import { emptyStore } from '../../../tests/support/seed';
import { submission } from '../../../tests/support/submissions';
import { deviceStore as db } from '../database';
import { setMeta } from '../meta';
import { queueLead } from './queue-lead';

const [TAKEN, DAY_BEFORE] = ['2027-03-11T12:00:00.000Z', '2027-03-10T12:00:00.000Z'];

beforeEach(emptyStore);

test.each([
  ["the server's time, where the offset is known", -86_400_000, {}, DAY_BEFORE],
  ["the device's time, where it is not", undefined, {}, TAKEN],
  ["its visitor's time, if it was handed over", -86_400_000, { handed_over: true }, TAKEN],
])('a lead is stored with %s', async (_name, offset, context, stored) => {
  if (offset) await setMeta(db, 'clockOffset', offset);
  const lead = { ...submission(), context, captured_at: TAKEN };
  await queueLead(lead, []);
  await queueLead(lead, []);
  expect((await db.captures.get(lead.id)).captured_at).toBe(stored);
});
