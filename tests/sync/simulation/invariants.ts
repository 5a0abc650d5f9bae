import assert from 'node:assert/strict';
import { shownDocuments } from '../../../src/store/documents/documents';
import { LIST } from './people';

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

function checkEdits({ ledger }, rows, documents) {
  const targets = {
    ...documents,
    ...Object.fromEntries(rows.map(({ id, work }) => [`leads/${id}`, work])),
  };
  for (const key of ledger.written.keys()) {
    const [target, field] = JSON.parse(key);
    if (ledger.erased.has(target.replace('leads/', ''))) continue;
    assert.deepEqual(
      ledger.vanished(key, targets[target]?.[field]),
      [],
      `An edit vanished from ${key}`,
    );
  }
  for (const { id, field } of ledger.notes) {
    assert.ok(ledger.erased.has(id) || targets[`leads/${id}`][field], 'An edit vanished: a note');
  }
  const items = (documents[LIST.target]?.items ?? []).map(({ id }) => id);
  assert.deepEqual(items.sort(), ledger.items.toSorted(), 'An edit vanished: a list item');
}

async function checkDevices({ tablets, admins }, rows, documents) {
  for (const { name, db } of [...tablets, ...admins]) {
    assert.deepEqual(await shownDocuments(db), documents, `${name} disagrees about the site`);
    const waiting = [...(await db.deliveries.toArray()), ...(await db.edits.toArray())];
    assert.deepEqual(waiting, [], `${name} still has something waiting`);
    const personal = await db.captures
      .filter(({ data, rating }) => Boolean(data || rating?.note))
      .count();
    assert.equal(personal, 0, `${name} kept a visitor's data`);
  }
  for (const { name, db } of admins) {
    const held = (await db.leads.toArray()).map(({ id, data, work, rating }) => ({
      id,
      data,
      work,
      rating,
    }));
    assert.deepEqual(held, rows, `${name} disagrees about the leads`);
  }
}

/** What must be true once the network has healed and everyone has dealt with their sync panel. */
export async function checkInvariants(world) {
  const rows = await world.backend.query(
    'select id, data, work, rating from public.form_submissions order by id',
  );
  const [{ site }] = await world.backend.query('select public.pull_site() as site');
  checkLeads(world, rows);
  checkEdits(world, rows, site.documents);
  await checkDevices(world, rows, site.documents);
}
