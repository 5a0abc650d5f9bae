import assert from 'node:assert/strict';
import { campaigns } from '../../../src/domain/site/content/campaigns';
import { events } from '../../../src/domain/site/content/events';
import { valuesOf } from '../../../src/domain/sync/site-actions';
import { uploadsIn } from '../../../src/store/documents/upload-address';
import { publish } from '../../support/site-documents';
import { DRAFTED, RANGE, siteCells } from './cells';
import { judgeImports } from './imported-rows';
import { Records } from './records';

export const FAIR = { ...events.defaults.items[0], slotCapacity: 2 };
/** What a run starts with, and what a reset goes back to. */
export const FIRST_SITE = { [events.key]: { items: [FAIR] } };

const TABLES = [
  'public.form_submissions',
  'public.activities',
  'public.erased_submissions',
  'public.document_versions',
  'public.site_content',
  'public.site_settings',
  'public.site_styles',
  'public.forms',
  'private.mutations',
  'private.handovers',
  'private.erased_people',
  'private.deliveries',
];

const inReplicaMode = (backend, steps) =>
  backend.query(
    `do $all$ begin set local session_replication_role = replica; ${steps.join('; ')}; end $all$`,
  );

/** Leaves the accounts, `FIRST_SITE`, and one destination that takes every event. */
export async function startAfresh(backend) {
  const others = [
    'public.admins',
    'private.submission_counts',
    'private.destinations',
    'storage.objects',
  ];
  await inReplicaMode(backend, [
    ...[...TABLES, ...others].map((table) => `delete from ${table}`),
    `insert into private.destinations (kind, name, url, secret, events) values
      ('webhook', 'CRM', 'http://crm.test/events', private.new_secret(), '{lead.created, lead.updated, lead.erased}')`,
  ]);
  await publish(backend, events.key, FIRST_SITE[events.key]);
}

/** What a backup holds beyond the leads and the site. */
export const TEAM_TABLES = ['public.admins', 'private.destinations'];

/** Gives a function that puts the leads, the site and `more` back as they are now, under a new epoch. Storage stays. */
export async function takeBackup(backend, more = []) {
  const steps = [];
  for (const table of [...TABLES, ...more]) {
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

/** It is read after every write, so it is planned only once. */
export const PREPARE_READING = `prepare read_server as select
    (select jsonb_object_agg(key, value) from private.documents) as documents,
    (select coalesce(jsonb_agg(jsonb_build_object('id', substr(key, 8)) || value), '[]')
     from public.document_versions where key like 'drafts/%') as drafts,
    (select coalesce(jsonb_agg(jsonb_build_object(
       'id', id, 'person_id', person_id, 'name', data -> 'name', 'phone', regexp_replace(data ->> 'phone', '[^0-9]', '', 'g'),
       'form', form_id, 'event_id', event_id, 'work', work
     ) order by id), '[]') from public.form_submissions) as leads,
    (select coalesce(json_agg(t order by position), '[]') from (
       select id, person_id, lead_id, kind, author_id, author, private.iso(at) as at, data, position from public.activities
     ) as t) as activities,
    (select coalesce(json_agg(t), '[]') from (select id, context from public.erased_submissions) as t) as erased,
    array(select user_id::text from public.admins where user_id is not null and role <> 'marketing') as owners,
    (select coalesce(jsonb_agg(name), '[]') from storage.objects) as files`;

export async function readServer(backend) {
  const [state] = await backend.query('execute read_server');
  return {
    ...state,
    cells: siteCells(state.documents, state.drafts),
    records: new Records(state),
  };
}

function judgeSite(ledger, { documents, files, cells }) {
  const [key, min, max] = RANGE;
  const range = valuesOf(key, documents[key]);
  assert.ok(range[min] <= range[max], 'A merge broke a rule of its document');
  const pages = valuesOf(campaigns.key, documents[campaigns.key]).items;
  assert.equal(
    new Set(pages.map(({ slug }) => slug)).size,
    pages.length,
    'Two pages share an address',
  );
  assert.ok(
    pages.every(({ id }) => documents[`content/${id}/layout`]),
    'A page is listed without its sections',
  );
  for (const url of uploadsIn(documents)) {
    assert.ok(
      files.some((file) => url.endsWith(file)),
      'A page points at a missing upload',
    );
  }
  for (const text of JSON.stringify(documents).match(/rascunho-\d+/g) ?? [])
    assert.ok(ledger.published.has(text), 'A draft is public that nobody published');
  // A draft's contested fields wait, and the others go together. Whatever contests one of these contests both.
  const [first, second] = DRAFTED.map((field) => cells.get(`site ${field.join(' ')}`)).map(
    (text) => ledger.published.has(text) && text,
  );
  assert.equal(first, second, "A draft's uncontested fields were published apart");
}

function judgeBookings({ confirmed, restored }, records) {
  const isBooking = ({ form }) => form === 'scheduling';
  const bookings = [...records.leads.values()].filter(isBooking).filter(({ id, work }) => {
    const { trashed, stage } = records.personOf(id).work;
    return !trashed && (stage !== 'lost' || work.bookedAfterLoss);
  });
  const placed = bookings.filter(({ work }) => work.booking !== 'waitlisted');
  // A booking that returns after a restore keeps its place, even if that was given again meanwhile.
  assert.ok(restored || placed.length <= FAIR.slotCapacity, 'A place was given twice');
  const arrived = bookings.filter(
    ({ id }) => confirmed.has(id) && !('waitlisted' in confirmed.get(id)),
  );
  for (const booking of arrived) {
    const entry = confirmed.get(booking.id);
    entry.waitlisted = !placed.includes(booking);
    // A person has one place, so their second booking waits whatever is free.
    entry.repeated = records.leadsOf(booking.id).filter(isBooking).length > 1;
    assert.ok(
      !entry.waitlisted || entry.repeated || bookings.length > FAIR.slotCapacity,
      'A booking waits for a free place',
    );
  }
  // The ledger lists leads in the order made.
  const made = [...confirmed.values()].filter(({ lead }) => lead.form_id === 'scheduling');
  for (const { id } of restored ? [] : arrived.filter((booking) => placed.includes(booking))) {
    const entry = confirmed.get(id);
    const passed = made
      .slice(0, made.indexOf(entry))
      .filter(({ tablet, repeated }) => tablet === entry.tablet && !repeated)
      .filter(
        ({ lead, waitlisted }) =>
          waitlisted === undefined ||
          (waitlisted && arrived.some(({ id: other }) => other === lead.id)),
      );
    assert.equal(
      passed.length,
      0,
      'A booking took a place ahead of an earlier one from its device',
    );
  }
}

/** What must hold after every request that writes. `sent` are the actions that it carried. */
export async function judgeWrite({ backend, ledger }, author, sent = []) {
  const state = await readServer(backend);
  const { records: after, owners } = state;
  const before = ledger.people.server;
  const added = [...after.activities.values()].filter(({ id }) => !before.activities.has(id));
  // A restore may have brought back someone who is then erased again.
  const wasErased = (id) => ledger.restored && ledger.goneBeforeRestore.has(id);
  const write = { author, sent, before, after, added, owners, wasErased, regrouped: new Set() };
  ledger.observe(author, state.cells);
  ledger.people.observe(write);
  ledger.timeline.observe(write);
  for (const { id, context } of after.tombstones.values()) {
    assert.ok(
      ledger.condemned.has(id) || ledger.imported.has(id),
      'A lead was erased that nobody chose to erase',
    );
    ledger[context.withdrawn ? 'withdrawn' : 'erased'].add(id);
  }
  judgeSite(ledger, state);
  judgeImports(ledger, write);
  judgeBookings(ledger, after);
  for (const { work } of after.leads.values())
    assert.equal(work.stage === 'lost', Boolean(work.lostReason), 'An action was applied in part');
}
