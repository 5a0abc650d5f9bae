import type { Backend } from '../backend/backend';
import type { ExampleLead } from './example-leads';

const COLUMNS = 'form_id, data, context, rating, work, suspected_spam, captured_at, created_at';

export async function insertLeads(backend: Backend, leads: readonly ExampleLead[]): Promise<void> {
  await backend.query(
    `insert into public.form_submissions (${COLUMNS})
     select ${COLUMNS} from jsonb_populate_recordset(null::public.form_submissions, $1::text::jsonb)`,
    [JSON.stringify(leads)],
  );
}
