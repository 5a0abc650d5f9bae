import assert from 'node:assert/strict';
import { shownDocuments } from '../../../src/store/documents/documents';

function checkLeads({ ledger, wire }, rows) {
  const expected = [...ledger.confirmed.values()].filter(({ lead }) => !ledger.erased.has(lead.id));
  assert.deepEqual(
    rows.filter(({ id }) => ledger.erased.has(id)),
    [],
    'An erased lead came back',
  );
  // By name and not by id, so that a second copy under another id shows.
  assert.deepEqual(
    rows.map(({ data }) => data.name).sort(),
    expected.map(({ lead }) => lead.data.name).sort(),
    'A confirmed lead is missing or stored twice',
  );
  for (const { lead, rating } of expected) {
    const { temperature, note } = rows.find(({ id }) => id === lead.id).rating ?? {};
    assert.deepEqual(
      { temperature, note },
      { temperature: rating?.temperature, note: rating?.note },
      'A rating was lost',
    );
  }
  for (const { lead, webhooks } of ledger.confirmed.values()) {
    for (const url of webhooks) {
      const got = wire.webhooks
        .get(url)
        ?.some(({ id, name }) => id === lead.id && name === lead.data.name);
      assert.ok(got, 'A webhook never got a lead');
    }
  }
}

async function checkDevices({ devices }, documents) {
  for (const { name, db } of devices) {
    assert.deepEqual(await shownDocuments(db), documents, `${name} disagrees about the site`);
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
  backend.query('select id, data, work, rating from public.form_submissions order by id');

/** After a sync, each device holds every lead that its account may see, and no other. */
export async function checkScopes(world) {
  const rows = await readRows(world);
  for (const { person, db } of world.team) {
    const isTheirs = ({ work }) =>
      person.role === 'admin' ||
      (person.role === 'sales' && [person.id, null].includes(work.owner_id ?? null));
    const held = [...(await db.leads.toArray()), ...(await db.orphans.toArray())];
    assert.deepEqual(
      held.map(({ id, data, work, rating }) => ({ id, data, work, rating })),
      rows.filter(isTheirs),
      `${person.name} holds other leads than those in their scope`,
    );
  }
}

/** What must be true once the network has healed and everyone has dealt with their sync panel. */
export async function checkInvariants(world) {
  const [{ site }] = await world.backend.query('select public.pull_site() as site');
  checkLeads(world, await readRows(world));
  assert.deepEqual(world.ledger.vanished(), [], 'An action vanished');
  await checkDevices(world, site.documents);
  await checkScopes(world);
}
