import { expect, test } from 'vitest';
import { lead, summaryOf } from '../../../tests/support/leads';
import { deliveryOf, lastSending, versionFor } from './progress';

const step = (name, at, more = {}) => ({
  id: `${name} ${at}`,
  kind: 'cof',
  at,
  data: { step: name, sending: 'a', version: 'Primeira', version_id: '1', ...more },
});

test("only a proven receipt's day, in São Paulo, is not declared", () => {
  const delivery = (cofDate, more) => {
    const activities = [step('received', '2025-07-02T02:30:00Z', more)];
    return deliveryOf(summaryOf(lead({}, { work: { cofDate }, activities })));
  };
  expect(delivery('2025-07-01')).toBe('confirmed');
  expect(delivery('2025-07-02')).toBe('declared');
  expect(delivery('2025-07-01', { unproven: true })).toBe('declared');
  expect(delivery(null)).toBeUndefined();
});

test('sending a version again keeps its progress, and sending another starts afresh', () => {
  const again = [step('sent', '1'), step('opened', '2'), step('sent', '3')];
  expect(lastSending(again)).toMatchObject({ sent: '3', opened: '2', received: undefined });
  const other = step('sent', '4', { sending: 'b', version: 'Segunda' });
  expect(lastSending([...again, other])).toMatchObject({ version: 'Segunda', opened: undefined });
});

test("a model's own version comes before the one for all, and another model's is never chosen", () => {
  const [all, store] = [{ model: null }, { model: 'store' }];
  expect(versionFor('store', [all, store])).toBe(store);
  expect(versionFor('home', [store, all])).toBe(all);
  expect(versionFor('', [store])).toBeUndefined();
});
