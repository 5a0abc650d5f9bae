import { beforeAll, expect, test } from 'vitest';
import { mergedWork } from '../../src/domain/people/regrouping';
import { decisionOf, isLeadField, STAGES, workValue } from '../../src/domain/pipeline/work';
import { DECLARED } from '../../src/domain/pipeline/work-fields';
import { sharedBackend } from '../support/backend';

let backend;
beforeAll(async () => void (backend = await sharedBackend()));

test('the database knows whose each field is, which go together, and what each means unset', async () => {
  const fields = [...DECLARED.keys(), 'contact:phone', 'contact:preferred_day', 'fromAScript'];
  const known = await backend.query(
    `select field, private.person_work(jsonb_build_object(field, 1)) = '{}' as "ofLead",
       private.decision_of(field) as decision, private.work_value('{}', field) as unset
     from unnest($1::text[]) as field`,
    [fields],
  );
  expect(known).toEqual(
    fields.map((field) => ({
      field,
      ofLead: isLeadField(field),
      decision: decisionOf(field),
      unset: workValue({ work: {}, suspected_spam: false }, field),
    })),
  );
});

test('the database and the device agree on which of any two stages is further', async () => {
  const records = [...STAGES, 'fromALaterRelease'].flatMap((stage) => [
    { stage },
    { stage, nextAction: '2027-01-05' },
  ]);
  const pairs = records.flatMap((older) => records.map((newer) => [older, newer]));
  const rows = await backend.query(
    `select private.merged_work(pair -> 0, pair -> 1) as work from jsonb_array_elements($1::text::jsonb) as pair`,
    [JSON.stringify(pairs)],
  );
  expect(rows.map(({ work }) => work)).toEqual(
    pairs.map(([older, newer]) => mergedWork(older, newer)),
  );
});
