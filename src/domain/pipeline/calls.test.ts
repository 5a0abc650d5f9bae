import { expect, test } from 'vitest';
import { lead } from '../../../tests/support/leads';
import { summarize } from '../people/summary';
import { callChange, callChangeOnOther } from './calls';

const [AT, TODAY] = ['2027-03-10T15:00:00.000Z', '2027-03-10'];
const NEXT = { nextAction: '2027-03-11', nextActionTime: null };
const FIRST = { owner_id: 'me', owner: 'Eu', firstContactAt: AT };

test.each([
  ['talked', {}, { stage: 'contacted', ...FIRST, ...NEXT }],
  ['noAnswer', {}, { ...FIRST, ...NEXT }],
  [
    'talked',
    { stage: 'meeting', owner_id: 'x', firstContactAt: '2027-01-01', nextActionTime: '10:00' },
    NEXT,
  ],
])('%s, on a lead with %o', (outcome, work, expected) => {
  const change = callChange(
    lead({}, { work }),
    { outcome, at: AT },
    { day: NEXT.nextAction },
    { id: 'me', name: 'Eu' },
    TODAY,
  );
  expect(change).toEqual(expected);
});

test.each([
  ['a new one at that number is given up too', '11987654321', {}, { stage: 'lost', ...FIRST }],
  ['one at another number stays', '21987654321', {}, {}],
  ['a deal under way stays', '11987654321', { stage: 'cof', nextAction: TODAY, ...FIRST }, {}],
  ["a colleague's stays", '11987654321', { owner_id: 'other' }, {}],
])(
  "when a wrong number is given up, of the person's other leads %s",
  (_name, phone, work, expected) => {
    const [called, other] = [lead({ phone: '11987654321' }), lead({ phone }, { work })].map(
      summarize,
    );
    const call = { outcome: 'wrongNumber', at: AT };
    const own = callChange(called, call, { lostReason: 'Errado' }, { id: 'me', name: 'Eu' }, TODAY);
    const {
      lostFrom: _from,
      lostReason: _reason,
      ...change
    } = callChangeOnOther(called, other, call, own, TODAY);
    expect(change).toEqual(expected);
  },
);
