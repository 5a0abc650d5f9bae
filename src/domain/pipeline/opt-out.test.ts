import { expect, test } from 'vitest';
import { lead, personOf, summaryOf } from '../../../tests/support/leads';
import { splitPerson } from '../people/regrouping';
import { afterCall } from './after-call';
import { isOptedOut } from './opt-out';
import { urgencyOf } from './queue';
import { STANDINGS } from './standing';

const NOW = '2027-03-10 14:00';
const optedOutAt = '2027-03-01T12:00:00.000Z';

const having = (work: object) => summaryOf(lead({}, { work }));
const standingsOf = (work: object) =>
  Object.values(STANDINGS).filter((isIn) => isIn(having(work), NOW));

test.each([
  {},
  { stage: 'contacted' },
  { nextAction: '2027-03-09' },
  { meetingDate: '2027-03-10' },
])('an opt-out takes someone with %o out of the queue and of every standing', (work) => {
  expect(urgencyOf(having(work), NOW)).toBeDefined();
  expect(standingsOf(work)).not.toEqual([]);
  expect(urgencyOf(having({ ...work, optedOutAt, news: 'optedOut' }), NOW)).toBeUndefined();
  expect(standingsOf({ ...work, optedOutAt })).toEqual([]);
});

test('it does not hide that they wrote again', () => {
  expect(urgencyOf(having({ optedOutAt, news: 'lead' }), NOW)).toBe('news');
});

test('the cadence proposes nothing after a call to them', () => {
  const situation = { person: having({ optedOutAt }), unanswered: [], cadence: [], minute: NOW };
  expect(afterCall({ outcome: 'noAnswer' }, situation)).toEqual({ stage: 'new' });
});

test('both sides of a split keep it', () => {
  const person = personOf(lead({}, { work: { optedOutAt } }), lead());
  const stamp = { id: 'split', author_id: null, author: null, at: optedOutAt };
  expect(splitPerson(person, [person.later[0].id], stamp).map(isOptedOut)).toEqual([true, true]);
});
