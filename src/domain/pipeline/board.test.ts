import { expect, test } from 'vitest';
import { lead, summaryOf } from '../../../tests/support/leads';
import { stageSince } from '../people/history';
import { boardOf, sumsOf } from './board';
import { daysSince } from './idle';

const TODAY = '2027-03-10';
const MODELS = [{ id: 'home', investment: 15_000 }];

/** They arrived in January, and a seller moved them to their stage on `day`. */
function person(name, day, work) {
  const moved = { id: name, kind: 'stage', author_id: 'me', at: `${day}T15:00:00Z`, data: work };
  const row = { work, model_id: 'home', captured_at: '2027-01-05T12:00:00Z', activities: [moved] };
  return summaryOf(lead({ name }, row));
}

function column(stage, ...everyone) {
  const { people } = boardOf(everyone).find((found) => found.stage === stage);
  return { people, ...sumsOf(people, MODELS, TODAY) };
}

test("a stage's value is an estimate while a model's price stands in, and a contract is worth only what was agreed", () => {
  const [agreed, unpriced] = [{ dealValue: 20_000 }, {}];
  const worth = (stage, ...works) =>
    column(stage, ...works.map((work) => person('A', TODAY, { stage, ...work })));
  expect(worth('cof', agreed, unpriced)).toMatchObject({ value: 35_000, isEstimate: true });
  expect(worth('cof', agreed)).toMatchObject({ value: 20_000, isEstimate: false });
  expect(worth('contract', agreed, unpriced)).toMatchObject({ value: 20_000, isEstimate: false });
});

test('the latest to come to a stage is first, and the idle have had a week of nothing with nothing ahead', () => {
  const { people, idle } = column(
    'meeting',
    person('idle', '2027-03-03', { stage: 'meeting' }),
    person('six days', '2027-03-04', { stage: 'meeting' }),
    person('meets tomorrow', '2027-02-01', { stage: 'meeting', meetingDate: '2027-03-11' }),
    person('long overdue', '2027-02-02', { stage: 'meeting', nextAction: '2027-02-03' }),
  );
  expect(people.map((one) => `${one.name} ${daysSince(stageSince(one), TODAY)}`)).toEqual([
    'six days 6',
    'idle 7',
    'long overdue 36',
    'meets tomorrow 37',
  ]);
  expect(idle).toBe(2);
});

test('days turn at midnight in São Paulo', () => {
  const instants = ['2027-03-10T03:00:00Z', '2027-03-10T02:59:00Z', '2027-03-11T12:00:00Z'];
  expect(instants.map((at) => daysSince(Date.parse(at), TODAY))).toEqual([0, 1, 0]);
});

test('a stage that this build does not know gets a column of its own', () => {
  expect(column('training', person('A', TODAY, { stage: 'training' })).people).toHaveLength(1);
});
