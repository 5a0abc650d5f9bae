import { expect, test } from 'vitest';
import { lead, summaryOf } from '../../../tests/support/leads';
import { isInQueueOf, queueOf, urgencyOf } from './queue';

const NOW = '2027-03-10 14:00';

test('overdue comes first, then news, then the new by whose they are and their wait, then the rest of today', () => {
  const leads = Object.entries({
    'any time today': { stage: 'meeting', nextAction: '2027-03-10' },
    'later today': { nextAction: '2027-03-10', nextActionTime: '15:30' },
    'new, waiting less': {},
    'new, mine': { owner_id: 'me', owner: 'Eu' },
    'new, waiting more': {},
    'this morning': { stage: 'contacted', nextAction: '2027-03-10', nextActionTime: '09:00' },
    yesterday: { stage: 'contacted', nextAction: '2027-03-09' },
    'wrote again': { stage: 'lost', news: 'lead', newsAt: '2027-03-10T12:00:00Z' },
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
    'overdue: yesterday',
    'overdue: this morning',
    'news: wrote again',
    'new: new, mine',
    'new: new, waiting more',
    'new: new, waiting less',
    'today: later today',
    'today: any time today',
  ]);
});
