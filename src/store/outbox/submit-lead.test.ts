import { beforeEach, expect, test, vi } from 'vitest';
import { wholeLead } from '@/domain/capture/whole-lead';
import { emptyStore } from '../../../tests/support/seed';
import { submission } from '../../../tests/support/submissions';
import { deviceStore as db } from '../database';
import { keepLead, readKeptLeads } from './kept-leads';
import { inOrderTaken } from './order';
import { submitKeptLeads, useSentDirectly } from './submit-lead';

const DAY = 86_400_000;
const CRM = 'https://crm.example.com/';
const noLink = () => Promise.reject(new TypeError('Failed to fetch'));

function keptAt(seed, at, visits = []) {
  const { id: _, ...lead } = submission(
    { name: seed },
    { captured_at: new Date(at).toISOString() },
  );
  return { attempt: [seed, '{}'], lead, trail: { visits }, webhookUrl: CRM };
}

beforeEach(emptyStore);

test('kept leads join the outbox once, in the order taken, with the time and origin that they had', async () => {
  const longAgo = Date.now() - 200 * DAY;
  const ad = ['https://example.com/?gclid=a', '', 'navigate', longAgo];
  await keepLead(keptAt('a', Date.now()));
  await keepLead(keptAt('b', longAgo, [ad]));

  // As two tabs would.
  await Promise.all([submitKeptLeads(noLink), submitKeptLeads(noLink)]);
  expect(inOrderTaken(await db.captures.toArray())).toMatchObject([
    { data: { name: 'b' }, context: { gclid: 'a' }, captured_at: new Date(longAgo).toISOString() },
    { data: { name: 'a' } },
  ]);
  expect(await db.deliveries.where({ state: 'pending', destination: CRM }).count()).toBe(2);
  expect(await readKeptLeads()).toEqual([]);
});

test('a kept lead that the outbox refuses stays kept, until the server has it', async () => {
  const kept = keptAt('a', Date.now());
  await keepLead(kept);
  vi.spyOn(db.captures, 'add').mockRejectedValue(new DOMException('', 'QuotaExceededError'));
  await expect(submitKeptLeads(noLink)).rejects.toThrow('Failed to fetch');
  expect(await readKeptLeads()).toEqual([kept]);

  await submitKeptLeads(async () => 'received');
  expect(useSentDirectly.getState()[wholeLead(kept).id]).toBe('received');
  expect(await readKeptLeads()).toEqual([]);
});
