import type { Backend } from '../backend/backend';
import type { ExampleLead } from './example-leads';

/** The database works out the last two, which a lead that is written again must not keep. */
const COLUMNS =
  'form_id, data, context, rating, work, suspected_spam, captured_at, created_at, model_id, event_id';

/** A lead with the id of one that is there takes its place. */
export async function insertLeads(backend: Backend, leads: readonly ExampleLead[]): Promise<void> {
  await backend.query(
    `insert into public.form_submissions (id, ${COLUMNS})
     select coalesce(id, gen_random_uuid()), ${COLUMNS}
     from jsonb_populate_recordset(null::public.form_submissions, $1::text::jsonb)
     on conflict (id) do update set (${COLUMNS}) = (${COLUMNS.replace(/\w+/g, 'excluded.$&')})`,
    [JSON.stringify(leads.map((lead) => ({ ...lead, story: undefined })))],
  );
}

/** Gives stored leads their stories, as their owners' activities, in place of any calls and changes that they had. */
export async function insertStories(
  backend: Backend,
  leads: readonly (ExampleLead & { id: string })[],
): Promise<void> {
  await backend.query(
    `delete from public.activities where person_id = any ($1::uuid[]) and kind not in ('note', 'rating', 'join', 'split')`,
    [leads.map(({ id }) => id)],
  );
  const activities = leads.flatMap(({ id, work, story }) =>
    story.map((step) => ({ ...step, person_id: id, author_id: work.owner_id, author: work.owner })),
  );
  await backend.query(
    `insert into public.activities (person_id, kind, author_id, author, at, data)
     select person_id, kind, author_id, author, at, data from jsonb_populate_recordset(null::public.activities, $1::text::jsonb)
     where person_id in (select id from public.form_submissions)`,
    [JSON.stringify(activities)],
  );
}
