import { expect, test } from 'vitest';
import { lead, summaryOf } from '../../../tests/support/leads';
import { afterCall } from './after-call';
import { endedBy, followUpOf, plannedSteps } from './step-choice';

// It is noon on Tuesday, 1 July 2025.
const minute = '2025-07-01 12:00';
const cadence = [{ days: 3, message: '' }];
const LAST = [{ day: '2025-06-26' }];
const MEETING = { meeting: 'scheduled', meetingDate: '2025-07-08', meetingTime: '10:00' };

function sheet(picked, work = {}, unanswered = []) {
  const person = summaryOf(lead({}, { work }));
  const { stage, step, loss } = afterCall(picked, { person, unanswered, cadence, minute });
  const planned = plannedSteps(person, '2025-07-01');
  const ends = endedBy(step, planned, minute).map(({ kind }) => kind);
  return { stage, loss, ends, kind: step.kind, next: followUpOf(step, planned, minute) };
}

test.each([
  ['noAnswer', 'new', '2025-07-04'],
  ['sent', 'new', '2025-07-04'],
  ['wrongNumber', 'new', '2025-07-02'],
  ['talked', 'contacted', '2025-07-03'],
])('%s proposes the stage %s and another try on %s', (outcome, stage, day) => {
  expect(sheet({ outcome })).toMatchObject({ stage, next: { day } });
});

test.each([
  ['an action next week', { nextAction: '2025-07-08' }],
  ['an action later today', { nextAction: '2025-07-01', nextActionTime: '16:00' }],
  ['a meeting', MEETING],
])("%s is kept, even at the cadence's end", (_what, work) => {
  expect(sheet({ outcome: 'noAnswer' }, work, LAST)).toEqual({
    stage: 'new',
    kind: 'keep',
    ends: [],
  });
});

test('the action that was due ends with the call, and the meeting after it stays', () => {
  expect(sheet({ outcome: 'talked' }, { nextAction: '2025-07-01', ...MEETING })).toMatchObject({
    ends: ['action'],
    next: { day: '' },
  });
});

test("the cadence's end proposes the loss, which another stage or a conversation avoids", () => {
  expect(sheet({ outcome: 'sent' }, {}, LAST)).toMatchObject({ stage: 'lost', loss: 'silent' });
  expect(sheet({ outcome: 'sent', stage: 'new' }, {}, LAST)).toMatchObject({
    loss: undefined,
    next: { day: '2025-07-02' },
  });
  expect(sheet({ outcome: 'talked' }, {}, LAST).stage).toBe('contacted');
  expect(sheet({ outcome: 'sent' }, { stage: 'contract' }, LAST).stage).toBe('contract');
});

test('a wrong number is its own reason for a loss, unless that would cancel a meeting unseen', () => {
  const picked = { outcome: 'wrongNumber', stage: 'lost' };
  expect([sheet(picked).loss, sheet(picked, MEETING).loss]).toEqual(['wrongNumber', undefined]);
});

test('the stage Reunião and a meeting each propose the other, and a meeting moves nobody back', () => {
  expect(sheet({ outcome: 'talked', stage: 'meeting' }).kind).toBe('meeting');
  const step = { kind: 'meeting', meeting: { day: '2025-07-09', time: '10:00', place: '' } };
  expect(sheet({ outcome: 'talked', step }).stage).toBe('meeting');
  expect(sheet({ outcome: 'talked', step }, { stage: 'cof', ...MEETING })).toMatchObject({
    stage: 'cof',
    ends: ['meeting'],
  });
});
