import { v5 as idFrom } from 'uuid';
import type { StoredDocuments } from '../../domain/sync/snapshot';
import type { Backend } from '../backend/backend';
import { exampleLeads } from './example-leads';
import { exampleDocuments, hasFairOn } from './example-site';
import { insertSpend } from './example-spend';
import { ensureTeam } from './example-team';
import { OWNERS } from './example-work';
import { insertLeads, insertStories } from './insert-leads';

const LEADS = 400;
/** Contracts a month. */
const SELLER_GOAL = 4;

/**
 * Adds the team and its goals, the fair, the campaigns, their spend and their leads. It changes none of the last four while the
 * fair is on. After that it moves the fair to `now`, and writes the example leads again under their ids.
 */
export async function ensureExamples(
  backend: Backend,
  password: string,
  now: number,
): Promise<void> {
  const members = await ensureTeam(backend, password);
  const [site] = await backend.query<{ documents: StoredDocuments }>(
    `select coalesce(jsonb_object_agg(key, value), '{}') as documents from private.documents`,
  );
  if (hasFairOn(site!.documents, now)) return;

  const leads = exampleLeads(LEADS, now).map((lead, at) => ({
    ...lead,
    id: idFrom(`https://example.com/${at}`, idFrom.URL),
    work: { ...lead.work, owner_id: members.get(lead.work.owner) ?? null },
  }));
  const ids = leads.map(({ id }) => id);
  // The folder holds one set of examples.
  await backend.query(
    `delete from public.form_submissions where context ? 'example' and id <> all ($1::uuid[])`,
    [ids],
  );
  // What was posted of the earlier examples says nothing of these.
  await backend.query('delete from private.deliveries where lead_id = any ($1::uuid[])', [ids]);
  // The examples' own notes are written again, with their new dates.
  await backend.query(`delete from public.activities where data ->> 'field' = 'note:example'`);
  await insertLeads(backend, leads);
  await insertStories(backend, leads);
  await insertSpend(backend, now);
  const sellers = Object.fromEntries(OWNERS.map((name) => [members.get(name), SELLER_GOAL]));
  await backend.query(
    `update public.sync_state set playbook = $1::text::jsonb || playbook where singleton`,
    [JSON.stringify({ goals: { team: SELLER_GOAL * OWNERS.length, sellers } })],
  );
  // One statement, and the last, so that a start which is cut short is done again.
  await backend.query('select private.write_document(key, value) from jsonb_each($1)', [
    exampleDocuments(site!.documents, now),
  ]);
}
