import { expect, test } from 'vitest';
import { lead } from '../../../tests/support/leads';
import { isChange } from './commands';
import { logCall, moveToStage, setField } from './gestures';
import { furthestStage } from './stage-rules';

const MOMENT = { me: { id: 'me', name: 'Eu' }, today: '2025-07-01', minute: '2025-07-01 12:00' };

/** The work after a gesture, without what is not set. */
function after(gesture, work, rest = {}) {
  const changes = gesture(lead({}, { work, ...rest }), MOMENT).filter(isChange);
  const fields = Object.entries(Object.assign({}, work, ...changes.map(({ args }) => args)));
  return Object.fromEntries(fields.filter(([, value]) => value !== null));
}

const MINE = { owner_id: 'me', owner: 'Eu' };

test.each([
  ['talked', {}, { stage: 'contacted', ...MINE }],
  ['noAnswer', {}, MINE],
  ['talked', { stage: 'meeting', nextActionTime: '10:00' }, { stage: 'meeting', ...MINE }],
  ['talked', { stage: 'visit', owner_id: 'x' }, { stage: 'visit', owner_id: 'x' }],
])('a call that ends as %s, to a person with %o', (outcome, work, expected) => {
  const call = logCall({ channel: 'phone', outcome }, { day: '2025-07-02' });
  expect(after(call, work)).toEqual({ ...expected, nextAction: '2025-07-02' });
});

test('giving someone up after a call ends their next action, and says where they were', () => {
  const call = logCall({ channel: 'phone', outcome: 'wrongNumber' }, { lostReason: 'Errado' });
  expect(after(call, { stage: 'meeting', nextAction: '2025-07-01', ...MINE })).toEqual({
    stage: 'lost',
    lostReason: 'Errado',
    lostFrom: 'meeting',
    ...MINE,
  });
});

test('a move dates the COF today, unless it has a date', () => {
  expect(after(moveToStage('cof'), {}).cofDate).toBe('2025-07-01');
  expect(after(moveToStage('cof'), { cofDate: '2025-06-25' }).cofDate).toBe('2025-06-25');
});

test('a move back erases no date', () => {
  const signed = { stage: 'contract', cofDate: '2025-06-01', contractDate: '2025-06-20' };
  expect(after(moveToStage('contract'), after(moveToStage('meeting'), signed))).toEqual(signed);
});

test.each([
  ['new', '2025-07-01', 'cof'],
  ['meeting', '2025-06-25', 'cof'],
  ['new', '2025-07-02', 'new'],
  ['new', '', 'new'],
  ['contract', '2025-06-25', 'contract'],
  ['lost', '2025-06-25', 'lost'],
  ['visit', '2025-06-25', 'visit'],
])('at %s, a delivery on %j leaves the stage at %s', (stage, day, moved) => {
  expect(after(setField('cofDate', day), { stage })).toEqual({
    cofDate: day || undefined,
    stage: moved,
  });
});

test.each([
  ['lost', '12:01', 'cancelled'],
  ['contract', '12:01', 'cancelled'],
  ['contract', '11:30', 'scheduled'],
  ['cof', '12:01', 'scheduled'],
])('a move to %s at noon leaves a meeting at %s as %s', (stage, meetingTime, meeting) => {
  const planned = { meeting: 'scheduled', meetingDate: MOMENT.today, meetingTime };
  const work = after(moveToStage(stage), { ...planned, nextAction: '2025-07-09' });
  expect(work).toMatchObject({ ...planned, meeting });
  expect('nextAction' in work).toBe(stage === 'cof');
});

test('someone lost after a contract counts where they were before it, and keeps its date', () => {
  const signed = { stage: 'contract', contractDate: '2025-06-20' };
  const stages = [
    [1, 'meeting'],
    [2, 'contract'],
  ];
  const lost = after(moveToStage('lost', 'Engano'), signed, { stages });
  expect(lost).toMatchObject({ lostFrom: 'meeting', contractDate: '2025-06-20' });
  const older = { stage: 'lost', lostFrom: 'contract', cofDate: '2025-06-01' };
  expect(furthestStage(lead({}, { work: older }))).toBe('cof');
});

test.each([
  ['a conversation', logCall({ channel: 'phone', outcome: 'talked' }), false],
  ['a move forward', moveToStage('contract'), false],
  ['a delivered COF', setField('cofDate', '2025-07-01'), false],
  ['an unanswered call', logCall({ channel: 'phone', outcome: 'noAnswer' }), undefined],
  ['a loss', moveToStage('lost'), undefined],
])('only a sign of a real person ends a suspicion of spam: %s', (_what, gesture, spam) => {
  expect(after(gesture, {}, { suspected_spam: true }).spam).toBe(spam);
});
