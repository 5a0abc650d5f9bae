import assert from 'node:assert/strict';
import { valuesOf } from '../../../src/domain/sync/site-actions';
import { uploadsIn } from '../../../src/store/documents/upload-address';
import { leadCells, RANGE, siteCells } from './cells';

const TABLES = [
  'public.form_submissions',
  'public.erased_submissions',
  'public.document_versions',
  'public.site_content',
  'public.site_settings',
  'public.site_styles',
  'public.forms',
  'private.mutations',
];

const inReplicaMode = (backend, steps) =>
  backend.query(
    `do $all$ begin set local session_replication_role = replica; ${steps.join('; ')}; end $all$`,
  );

export const emptyServer = (backend) =>
  inReplicaMode(
    backend,
    [...TABLES, 'public.admins', 'private.submission_counts', 'storage.objects'].map(
      (table) => `delete from ${table}`,
    ),
  );

/** Gives a function that puts the database back as it is now, under a new epoch. Storage stays. */
export async function takeBackup(backend) {
  const steps = [];
  for (const table of TABLES) {
    const [{ rows }] = await backend.query(
      `select coalesce(json_agg(t), '[]')::text as rows from ${table} t`,
    );
    steps.push(
      `delete from ${table}`,
      `insert into ${table} overriding system value select * from json_populate_recordset(null::${table}, $rows$${rows}$rows$)`,
    );
  }
  const [{ head, site }] = await backend.query(
    'select last_value as head, site_revision as site from private.revisions, public.sync_state',
  );
  steps.push(
    `perform setval('private.revisions', ${head})`,
    `update public.sync_state set epoch = default, site_revision = ${site}`,
  );
  return () => inReplicaMode(backend, steps);
}

export async function readServer(backend) {
  const [state] = await backend.query(`select public.pull_site() -> 'documents' as documents,
    (select coalesce(jsonb_agg(jsonb_build_object('id', id, 'work', work)), '[]') from public.form_submissions) as leads,
    (select coalesce(jsonb_agg(id), '[]') from public.erased_submissions) as erased,
    (select coalesce(jsonb_agg(name), '[]') from storage.objects) as files`);
  return { ...state, cells: new Map([...siteCells(state.documents), ...leadCells(state.leads)]) };
}

/** What must hold after every request that writes. */
export async function judgeWrite({ backend, ledger }, person) {
  const { documents, leads, erased, files, cells } = await readServer(backend);
  ledger.observe(person, cells, erased);
  assert.ok(
    erased.every((id) => ledger.condemned.has(id)),
    'A lead was erased that nobody chose to erase',
  );
  const [key, min, max] = RANGE;
  const range = valuesOf(key, documents[key]);
  assert.ok(range[min] <= range[max], 'A merge broke a rule of its document');
  for (const url of uploadsIn(documents)) {
    assert.ok(
      files.some((file) => url.endsWith(file)),
      'A page points at a missing upload',
    );
  }
  // After a restore, an admin may take back one field and not the other.
  for (const { work } of ledger.restored ? [] : leads) {
    assert.equal(work.stage === 'lost', Boolean(work.lostReason), 'An action was applied in part');
  }
}
