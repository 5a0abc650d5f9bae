import { expect, test } from 'vitest';
import { lead, summaryOf } from '../../../tests/support/leads';
import { isInQueueOf, queueOf, urgencyOf } from './queue';

const NOW = '2027-03-10 14:00';

test('overdue comes first, then news, then the new by whose they are and their wait, then the rest of today, then whoever lacks a step', () => {
  const leads = Object.entries({
    'any time today': { stage: 'meeting', nextAction: '2027-03-10' },
    'later today': { nextAction: '2027-03-10', nextActionTime: '15:30' },
    'new, waiting less': {},
    'new, mine': { owner_id: 'me', owner: 'Eu' },
    'new, waiting more': {},
    'this morning': { stage: 'contacted', nextAction: '2027-03-10', nextActionTime: '09:00' },
    yesterday: { stage: 'contacted', nextAction: '2027-03-09' },
    'wrote again': { stage: 'lost', news: 'lead', newsAt: '2027-03-10T12:00:00Z' },
    'met, and nobody said whether they came': {
      stage: 'meeting',
      meeting: 'scheduled',
      meetingDate: '2027-03-08',
    },
    'meets next week': { stage: 'meeting', meeting: 'scheduled', meetingDate: '2027-03-17' },
    'at Reunião with no date': { stage: 'meeting' },
    'tried once, with no date': { firstContactAt: '2027-03-01T12:00:00Z' },
    tomorrow: { nextAction: '2027-03-11' },
    lost: { stage: 'lost', nextAction: '2027-03-09' },
    spam: { spam: true },
    "a colleague's": { owner_id: 'other', owner: 'Outra' },
    "a name's": { owner: 'Outra' },
  }).map(([name, work], at) =>
    summaryOf(lead({ name }, { work, captured_at: `2027-02-${28 - at}T12:00:00Z` })),
  );
  const queue = queueOf(
    leads.filter((summary) => isInQueueOf(summary, 'me', NOW)),
    NOW,
  );
  expect(queue.map((summary) => `${urgencyOf(summary, NOW)}: ${summary.name}`)).toEqual([
    'overdue: met, and nobody said whether they came',
    'overdue: yesterday',
    'overdue: this morning',
    'news: wrote again',
    'new: new, mine',
    'new: new, waiting more',
    'new: new, waiting less',
    'today: later today',
    'today: any time today',
    'unplanned: tried once, with no date',
    'unplanned: at Reunião with no date',
  ]);
});

test.each([{}, { stage: 'contacted', nextAction: '2027-03-10' }])(
  'among equals the hot come first and the cold last, however long they have waited: %j',
  (work) => {
    const people = ['cold', undefined, 'warm', 'hot'].map((temperature, at) =>
      summaryOf(
        lead(
          { name: temperature ?? 'unrated' },
          { work: { ...work, temperature }, captured_at: `2027-02-1${at}T12:00:00Z` },
        ),
      ),
    );
    expect(queueOf(people, NOW).map(({ name }) => name)).toEqual([
      'hot',
      'warm',
      'unrated',
      'cold',
    ]);
  },
);
