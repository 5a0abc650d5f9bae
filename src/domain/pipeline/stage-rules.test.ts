import { expect, test } from 'vitest';
import { lead } from '../../../tests/support/leads';
import { deliveryChange, earliestSigning, signsTooEarly, stageChange } from './stage-rules';

const withWork = (work) => lead({}, { work });

test('signing is allowed from the tenth day after the COF', () => {
  const delivered = withWork({ cofDate: '2025-06-25' });
  expect(earliestSigning(delivered)).toBe('2025-07-05');
  expect(signsTooEarly(delivered, '2025-07-04')).toBe(true);
  expect(signsTooEarly(delivered, '2025-07-05')).toBe(false);
});

test('a contract with no COF, or dated early, stays too early', () => {
  expect(signsTooEarly(lead(), '2025-07-05')).toBe(true);
  const early = withWork({ cofDate: '2025-06-25', contractDate: '2025-06-30' });
  expect(signsTooEarly(early, '2026-01-01')).toBe(true);
});

test('a move dates the COF today, unless it has a date', () => {
  expect(stageChange(lead(), 'cof', '2025-07-01').cofDate).toBe('2025-07-01');
  const dated = withWork({ cofDate: '2025-06-25' });
  expect(stageChange(dated, 'cof', '2025-07-01').cofDate).toBe('2025-06-25');
});

test.each([
  ['new', '2025-07-01', 'cof'],
  ['meeting', '2025-06-25', 'cof'],
  ['new', '2025-07-02', undefined],
  ['new', '', undefined],
  ['contract', '2025-06-25', undefined],
  ['lost', '2025-06-25', undefined],
])('at %s, a delivery on %j moves the stage to %s', (stage, day, moved) => {
  expect(deliveryChange(withWork({ stage }), day, '2025-07-01')).toEqual({
    cofDate: day || null,
    stage: moved,
  });
});
