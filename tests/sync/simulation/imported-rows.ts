import assert from 'node:assert/strict';
import { isNamesake } from './records';

/** After every write. An imported row may be left out only for someone whom the server has had. */
export function judgeImports(ledger, { before, after, sent }) {
  const { imported, condemned, restored, barred, had } = ledger;
  for (const lead of after.leads.values()) had.set(lead.id, lead);
  for (const [id, row] of imported) {
    const isNew = after.leads.has(id) && !row.stored;
    row.stored ||= isNew;
    const mayBeGone =
      row.undone ||
      condemned.has(id) ||
      (!row.stored && [...had.values()].some((lead) => isNamesake(lead, row)));
    assert.ok(!after.tombstones.has(id) || mayBeGone, 'An imported lead was dropped');
    // A backup knows neither whom the lost part had nor whom it had erased.
    if (!isNew || restored || !sent.some((action) => action.import && action.target === id))
      continue;
    const others = after.leadsOf(id).filter((lead) => lead.id !== id);
    assert.ok(
      ledger.people.regrouped.has(id) ||
        !others.some((lead) => before.leads.has(lead.id) && (!row.fair || lead.event_id)),
      'An import added someone twice',
    );
    const isHere = [...before.leads.values()].some((lead) => isNamesake(lead, row));
    assert.ok(
      isHere || !barred.some((lead) => isNamesake(lead, row)),
      'An import brought back someone who had asked to be erased',
    );
  }
  if (sent.some(({ clear }) => clear)) return;
  for (const { target } of sent.filter(({ erase }) => erase))
    if (!after.personOf(target)) barred.push(...before.leadsOf(target));
}

export function checkImports({ imported, erased, withdrawn }, rows) {
  for (const [id, { undone, dropped }] of imported) {
    const arrived = erased.has(id) || withdrawn.has(id) || rows.some((row) => row.id === id);
    assert.ok(arrived || undone || dropped, 'An imported lead never arrived');
  }
}
