import { expect, test } from 'vitest';
import { eventBody } from '../../supabase/functions/deliver/event-body';
import { lead } from '../support/leads';

test("a post has the team's model, amounts, meeting and corrected answers, and the ads' ids", () => {
  const meeting = { meeting: 'scheduled', meetingDate: '2025-07-08', meetingTime: '14:00' };
  const work = { ...meeting, model: 'prime', dealValue: 44997.5, 'contact:custom_a1': 'Sim' };
  const context = { wbraid: 'w', first_ttclid: 't', source_name: 'Portal' };
  const stored = lead({ custom_a1: 'Não' }, { model_id: 'store', work, context });
  const delivery = {
    event: 'lead.updated',
    lead_id: stored.id,
    lead: stored,
    queued_at: stored.created_at,
  };
  expect(JSON.parse(eventBody(delivery)).data).toMatchObject({
    ...meeting,
    ...context,
    gbraid: null,
    meetingPlace: null,
    model: 'prime',
    capital: null,
    dealValue: 44997.5,
    custom_a1: 'Sim',
  });
});
