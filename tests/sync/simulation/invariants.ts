import assert from 'node:assert/strict';
import { peopleOf } from '../../../src/domain/people/person';
import { summarize } from '../../../src/domain/people/summary';
import { resultsOf } from '../../../src/domain/results/results';
import { shownDocuments } from '../../../src/store/documents/documents';
import { readDrafts } from '../../../src/store/documents/drafts';
import { personSummaries } from '../../../src/store/leads/people';
import { readSummaries } from '../../../src/store/leads/summaries';
import { draftText } from './cells';
import { checkImports } from './imported-rows';
import { checkEvents } from './sender';
import { readServer } from './server';

function checkLeads({ ledger, wire }, rows) {
  const expected = [...ledger.confirmed.values()].filter(({ lead }) => !ledger.erased.has(lead.id));
  assert.deepEqual(
    rows.filter(({ id }) => ledger.erased.has(id)),
    [],
    'An erased lead came back',
  );
  // By name and not by id, so that a second copy under another id shows.
  assert.deepEqual(
    rows.flatMap(({ id, data }) => (ledger.imported.has(id) ? [] : data.name)).sort(),
    expected.map(({ lead }) => lead.data.name).sort(),
    'A confirmed lead is missing or stored twice',
  );
  for (const { lead, rating } of expected) {
    const row = rows.find(({ id }) => id === lead.id);
    const { temperature, note } = row.rating ?? {};
    assert.deepEqual(
      { temperature, note },
      { temperature: rating?.temperature, note: rating?.note },
      `A rating of ${lead.id} was lost`,
    );
  }
  for (const { lead, webhooks } of expected) {
    for (const url of webhooks) {
      const got = wire.webhooks
        .get(url)
        ?.some(({ id, name }) => id === lead.id && name === lead.data.name);
      assert.ok(got, 'A webhook never got a lead');
    }
  }
}

/** A tablet says so of a booking that found its slot full. A lead that was handed over has both copies' marks. */
async function checkStand({ ledger }, rows) {
  for (const { id, context } of rows) {
    const { lead, tablet, waitlisted } = ledger.confirmed.get(id) ?? {};
    if (waitlisted && !ledger.restored)
      assert.ok(
        (await tablet.db.captures.get(id)).waitlisted,
        'A booking that waits was shown as booked',
      );
    if (lead?.context?.page_url)
      assert.ok(
        context.page_url && context.handed_over,
        'A lead that was handed over lacks one of its copies',
      );
  }
}

const openDrafts = (drafts) => drafts.flatMap((draft) => draftText(draft) ?? []).sort();

async function checkDevices({ backend, devices, admins, team }, { documents, drafts }) {
  const [{ published }] = await backend.query('select private.published_documents() as published');
  for (const device of devices) {
    const { name, db } = device;
    assert.deepEqual(
      openDrafts(await readDrafts(db)),
      admins.includes(device) ? openDrafts(drafts) : [],
      `${name} holds other drafts than it should`,
    );
    assert.deepEqual(
      await shownDocuments(db),
      team.includes(device) ? documents : published,
      `${name} disagrees about the site`,
    );
    const waiting = [
      ...(await db.deliveries.toArray()),
      ...(await db.actions.toArray()),
      ...(await db.uploads.toArray()),
      ...((await db.meta.get('setAside'))?.value ?? []),
    ];
    assert.deepEqual(waiting, [], `${name} still has something waiting`);
    const personal = await db.captures
      .filter(({ data, rating }) => Boolean(data || rating?.note))
      .count();
    assert.equal(personal, 0, `${name} kept a visitor's data`);
  }
}

const readRows = ({ backend }) =>
  backend.query(
    'select id, person_id, data, context, work, rating from public.form_submissions order by id',
  );

const byId = (rows) => rows.toSorted((a, b) => a.id.localeCompare(b.id));

/** After a sync, each device holds every person whom its account may see, whole, and no other. */
export async function checkScopes(world) {
  const [rows, { activities, records }] = [await readRows(world), await readServer(world.backend)];
  for (const { person, db } of world.team) {
    function isTheirs(id) {
      const { trashed, owner_id } = records.personOf(id).work;
      const isSellers = !trashed && [person.id, null].includes(owner_id ?? null);
      return person.role === 'admin' || (person.role === 'sales' && isSellers);
    }
    const held = [...(await db.leads.toArray()), ...(await db.orphans.toArray())];
    assert.deepEqual(
      held.map(({ id, person_id, data, context, work, rating }) => ({
        id,
        person_id,
        data,
        context,
        work,
        rating,
      })),
      rows.filter(({ id }) => isTheirs(id)),
      `${person.name} holds other leads than those in their scope`,
    );
    assert.deepEqual(
      byId(
        held.flatMap(({ id, activities: own = [] }) =>
          own.map((one) => ({ ...one, person_id: id })),
        ),
      ),
      byId(activities.filter(({ person_id }) => isTheirs(person_id))).map(
        ({ position: _position, ...one }) => one,
      ),
      `${person.name} holds other activities than the server`,
    );
    assert.deepEqual(
      byId(await db.transaction('r', db.summaries, () => readSummaries(db, new Map()))),
      byId(JSON.parse(JSON.stringify(peopleOf(held).map(summarize)))),
      `${person.name}'s summaries are not those of their rows`,
    );
  }
}

/** A person counts once, and so does their contract, however many leads they have. */
async function checkContracts({ backend, ledger, admins: [admin] }) {
  const people = [...ledger.people.server.leads.values()].filter(
    ({ person_id, work }) => !person_id && !work.trashed,
  );
  const contracts = people.filter(({ work }) => work.stage === 'contract').length;
  const reply = await backend.fetch(`${backend.url}/rest/v1/rpc/read_results`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${admin.person.token}` },
    body: JSON.stringify({ group_by: 'source' }),
  });
  const summaries = await personSummaries(admin.db);
  for (const results of [JSON.parse(await reply.text()), resultsOf(summaries, 'source', {})]) {
    const total = results.find(({ key }) => key === null);
    const inRows = results.reduce((sum, row) => sum + (row === total ? 0 : row.contract), 0);
    assert.deepEqual(
      [total.leads, total.contract, inRows],
      [people.length, contracts, contracts],
      'A person or a contract is not counted once',
    );
  }
}

/** What must be true once the network has healed and everyone has dealt with their sync panel. */
export async function checkInvariants(world) {
  const rows = await readRows(world);
  checkLeads(world, rows);
  checkImports(world.ledger, rows);
  await checkStand(world, rows);
  await checkEvents(world);
  assert.deepEqual(world.ledger.vanished(), [], 'An action vanished');
  assert.deepEqual(world.ledger.timeline.vanished(), [], 'An activity vanished');
  assert.deepEqual(world.ledger.timeline.notTakenBack(), [], 'An entry was not taken back');
  await checkContracts(world);
  await checkDevices(world, await readServer(world.backend));
  await checkScopes(world);
}
