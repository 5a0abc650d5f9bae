import assert from 'node:assert/strict';
import {
  FIELDS,
  isEntry,
  isNamesake,
  isRegrouping,
  LEAD_FIELDS,
  Records,
  RULE,
  valueIn,
} from './records';

/** Who is who, and who wrote and saw each value of a person's record. */
export class PeopleLedger {
  server = new Records();
  /** The leads of everyone who has been joined or split. */
  regrouped = new Set();
  /** The ids under which the first admin has corrected someone's details. */
  retyped = new Set();
  /** By lead and field: who put its person's value on the server. */
  #writers = new Map();
  /** Each holds a member, a lead, a field and a value that the server had and they were shown. */
  #seen = new Set();
  /** By lead: the leads that have been one person with it. */
  #kin = new Map();
  #arrived = new Set();
  /** The values that a restored backup took away, until they are back or someone lets them go. */
  #lost = [];

  constructor(ledger) {
    this.ledger = ledger;
  }

  #kinOf(lead) {
    if (!this.#kin.has(lead)) this.#kin.set(lead, new Set([lead]));
    return this.#kin.get(lead);
  }

  areKin(one, other) {
    return this.#kinOf(one).has(other);
  }

  /** A member knows of these values of a lead's person, and so may replace them. */
  see(member, lead, work, fields = FIELDS) {
    for (const field of fields)
      this.#seen.add(`${member} ${lead} ${field} ${valueIn(work, field)}`);
  }

  seeEntries(member, activities) {
    for (const { id } of activities) this.#seen.add(`${member} ${id}`);
  }

  /** Someone was offered back what a restore took, and declined. */
  letGo(lead, work) {
    this.#lost = this.#lost.filter((lost) => !(this.areKin(lost.lead, lead) && lost.field in work));
  }

  /** Someone can own nobody any more, so no device offers back that they did before a restore. */
  forgetOwner(name) {
    this.#lost = this.#lost.filter(({ field, value }) => field !== 'owner' || value !== name);
  }

  /** Takes a write by `author`: the records `before` and `after` it, and the activities that it `added`. */
  observe(write) {
    const { before, after, added } = write;
    for (const { person_id } of added.filter(isRegrouping))
      for (const { id } of after.leadsOf(person_id)) write.regrouped.add(id);
    for (const id of write.regrouped) this.regrouped.add(id);
    for (const id of [...after.leads.keys(), ...after.tombstones.keys()]) {
      for (const other of after.leadsOf(id)) {
        this.#kinOf(id).add(other.id);
        this.#kinOf(other.id).add(id);
      }
    }
    for (const lead of after.leads.values()) {
      this.#judgeShape(lead, after);
      if (before.leads.has(lead.id)) this.#judgeChanges(lead, write);
      else this.#judgeArrival(lead, write);
    }
    for (const lead of before.leads.values())
      if (!after.personOf(lead.id)) this.#judgeErasure(lead, write);
    for (const { id } of after.leads.values()) this.#arrived.add(id);
    this.#lost = this.#lost.filter(({ lead, field, value }) => {
      const person = after.personOf(lead);
      // A returned record that meets a newer one of the same person is merged, and the rest is proposed.
      const proposes = ({ kind, lead_id, data }) =>
        kind === 'proposal' && lead_id === lead && valueIn(data, field) === value;
      return person
        ? valueIn(person.work, field) !== value && !added.some(proposes)
        : !after.tombstones.has(lead);
    });
    this.server = after;
  }

  #judgeShape({ person_id, work }, after) {
    if (!person_id) return;
    assert.equal(after.leads.get(person_id)?.person_id, null, 'A lead names no first lead');
    assert.deepEqual(
      Object.keys(work).filter((field) => !LEAD_FIELDS.includes(field)),
      [],
      'A person has two records',
    );
  }

  #judgeArrival(lead, { author, before, after, regrouped }) {
    const person = after.personOf(lead.id);
    for (const field of FIELDS.filter((name) => valueIn(lead.work, name))) {
      const byRule = field === 'owner' && this.ledger.carried.has(lead.id);
      this.#writers.set(`${lead.id} ${field}`, byRule ? RULE : author);
    }
    // A lead that is sent back says whose it is.
    if (this.#arrived.has(lead.id) || regrouped.has(lead.id)) return;
    const isTrashed = ({ id }) =>
      [before, after].some((records) => records.personOf(id)?.work.trashed);
    const namesakes = [...after.leads.values()].filter(
      (other) => other !== lead && isNamesake(other, lead),
    );
    const people = namesakes.filter((other) => !isTrashed(other));
    const ids = new Set(people.map(({ id }) => after.personOf(id).id));
    // Namesakes who are apart already may fit it equally well.
    assert.ok(
      ids.size !== 1 || ids.has(person.id) || people.some(({ id }) => regrouped.has(id)),
      'Someone who wrote again has two records',
    );
    assert.ok(
      person === lead || namesakes.some(({ id }) => after.personOf(id) === person),
      'A lead went to someone who only shares its phone',
    );
  }

  #judgeChanges({ id }, { author, before, after, regrouped, owners }) {
    const { carried, scanned, restored } = this.ledger;
    const [former, person] = [before.personOf(id), after.personOf(id)];
    assert.ok(
      former.id === person.id || regrouped.has(id) || !after.leads.has(former.id),
      'A lead changed person with no join or split',
    );
    for (const field of FIELDS) {
      const [destroyed, value] = [former, person].map(({ work }) => valueIn(work, field));
      if (destroyed === value) continue;
      const leads = after.leadsOf(id);
      const gained = leads.filter((lead) => !before.leads.has(lead.id));
      const isCarried = leads.some((lead) => carried.has(lead.id));
      const isScanned = leads.some((lead) => scanned.has(lead.id));
      // The server gives an owner to someone who has none when they write again or a second copy arrives, and takes away one who has left.
      // A seller who read a lead's code also gets someone whom only a rule had given an owner.
      const byRule =
        field === 'owner' &&
        (destroyed
          ? (former.work.owner_id && !owners.includes(former.work.owner_id)) ||
            (isCarried && this.#writers.get(`${id} owner`) === RULE)
          : gained.length > 0 || isCarried || (author === RULE && isScanned));
      const isMerged =
        regrouped.has(id) || (restored && gained.some((lead) => this.#arrived.has(lead.id)));
      if (!byRule && !isMerged) this.#judgeLoss(author, before, id, field);
      this.#writers.set(`${id} ${field}`, author);
      this.see(author, id, person.work, [field]);
      // A change made after the restore is the later one, and stands.
      this.#lost = this.#lost.filter((lost) => lost.lead !== id || lost.field !== field);
    }
  }

  #judgeLoss(author, before, id, field) {
    const writer = this.#writers.get(`${id} ${field}`);
    const destroyed = valueIn(before.personOf(id).work, field);
    const hasSeen = (lead) => this.#seen.has(`${author} ${lead} ${field} ${destroyed}`);
    assert.ok(
      !writer || writer === author || [...this.#kinOf(id)].some(hasSeen),
      `${author} destroyed what they had not seen: ${writer}'s ${destroyed} in ${id} ${field}`,
    );
  }

  #judgeErasure({ id }, { author, before, after, wasErased }) {
    if (wasErased(id)) return;
    // Assigning or trashing someone is no reason to keep them when their import is undone.
    const isUndone = after.tombstones.get(id)?.context.withdrawn;
    const { work } = before.personOf(id);
    for (const field of FIELDS.filter((name) => valueIn(work, name) !== undefined))
      if (!isUndone || !['owner', 'trashed'].includes(field))
        this.#judgeLoss(author, before, id, field);
    for (const entry of [...before.activities.values()].filter(isEntry)) {
      assert.ok(
        entry.person_id !== id ||
          (isUndone ? entry.data.imported : entry.author === author) ||
          this.#seen.has(`${author} ${entry.id}`),
        `${author} destroyed what they had not seen: ${entry.author}'s ${entry.kind} on ${id}`,
      );
    }
  }

  /** A backup put the server back to `after`. What it took away has to be offered back. */
  goBack(after) {
    const before = this.server;
    // Their values came from a join or a split, which is offered back in place of them.
    const regrouped = [...before.activities.values()]
      .filter((activity) => isRegrouping(activity) && !after.activities.has(activity.id))
      .map(({ person_id }) => person_id);
    for (const { id, person_id, work } of before.leads.values()) {
      if (person_id || regrouped.includes(id)) continue;
      for (const field of FIELDS) {
        const value = valueIn(work, field);
        if (value !== valueIn(after.personOf(id)?.work ?? {}, field))
          this.#lost.push({ lead: id, field, value });
      }
    }
    this.#writers.clear();
    this.server = after;
  }

  vanished() {
    return this.#lost;
  }
}
