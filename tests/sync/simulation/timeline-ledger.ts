import assert from 'node:assert/strict';
import { fieldsIn, holds, isEntry, isNamesake, isRegrouping, valueIn } from './records';

/** All of an activity that no join, split or restore may change. */
const contentOf = ({ kind, author_id, at, data: { returned_by: _by, ...data } }, withoutDetails) =>
  JSON.stringify([kind, author_id, at, data], (key, value) =>
    withoutDetails && key.startsWith('contact:') ? undefined : value,
  );

function tellsOf({ id, kind, data }, step) {
  if (kind === 'proposal') return id === step.id;
  const told = fieldsIn(step.args).filter((field) => data.former && field in data);
  return told.length > 0 && told.every((name) => valueIn(data, name) === valueIn(step.args, name));
}

/**
 * Every note, call and step of a change that a member's device confirmed to them, and what became of it. Each has
 * its `author` and the `lead` that it named. A note is known by its `text`, and the others by their action's `id`.
 */
export class TimelineLedger {
  made = [];
  /** By id: the activities that a restored backup took away. */
  #lost = new Map();

  constructor(ledger) {
    this.ledger = ledger;
  }

  /** Lets off whatever of an author's `isCovered` picks, if it is never stored. */
  excuse(author, isCovered) {
    for (const made of this.made) made.excused ||= made.author === author && isCovered(made);
  }

  /** An author was told that someone had been erased, or that their import had been undone. */
  tell(author, { target, reason, fields, notes = [] }) {
    const { people, erased, withdrawn } = this.ledger;
    const isErased = ['erased', 'barred'].includes(reason) && erased.has(target);
    const isUndone = ['erased', 'withdrawn'].includes(reason) && withdrawn.has(target);
    // Nobody asked to be forgotten, so the notice has to give back each note and name each call.
    const isListed = ({ kind, text }) =>
      kind === 'note' ? notes.includes(text) : kind === 'step' || fields.includes(kind);
    this.excuse(
      author,
      (made) => people.areKin(made.lead, target) && (isErased || (isUndone && isListed(made))),
    );
  }

  observe(write) {
    const { before, after, added } = write;
    for (const activity of before.activities.values()) this.#judgeKept(activity, write);
    for (const { id, person_id, lead_id } of after.activities.values()) {
      assert.equal(
        person_id,
        after.personOf(after.leads.has(lead_id) ? lead_id : person_id)?.id,
        `Activity ${id} is on the wrong person's timeline`,
      );
    }
    const fresh = [];
    for (const activity of added) {
      const lost = this.#lost.get(activity.id);
      this.#lost.delete(activity.id);
      if (!lost) fresh.push(activity);
      else if (isEntry(lost) || activity.data.former)
        assert.equal(contentOf(activity), contentOf(lost), 'An activity came back altered');
    }
    for (const entry of fresh.filter(isEntry)) this.#takeEntry(entry, write);
    this.#takeSteps(fresh, write);
  }

  #judgeKept(former, { before, after, regrouped, sent }) {
    const kept = after.activities.get(former.id);
    if (!kept)
      return assert.ok(
        before.leadsOf(former.person_id).some(({ id }) => !after.personOf(id)),
        'An activity was deleted',
      );
    // Erasing someone also takes their corrected details out of a join that was undone.
    const isPurged = kept.kind === 'join' && kept.data.leads.some((id) => !after.personOf(id));
    const [now, then] = [kept, former].map((one) => contentOf(one, isPurged));
    assert.equal(now, then, 'An activity was altered');
    // When a first lead is split off or deleted, the timeline stays with the person's other leads.
    const firstLeft =
      !after.leads.has(former.lead_id) ||
      (regrouped.has(former.lead_id) && former.lead_id === former.person_id);
    // Between two of these in one request, any of their leads may have been the first.
    const regroupings = sent.filter(({ join, split }) => join ?? split);
    const staysWithPerson = before.personOf(kept.lead_id)?.id === former.person_id;
    assert.ok(
      kept.lead_id === former.lead_id ||
        (firstLeft && (staysWithPerson || !before.leads.has(kept.lead_id))) ||
        (regrouped.has(former.lead_id) && regrouped.has(kept.lead_id) && regroupings.length > 1),
      'An activity went to another lead',
    );
  }

  #store(made, activity, { after, regrouped }) {
    const isNamed = after.leads.has(made.lead)
      ? after.personOf(made.lead).id === activity.person_id || regrouped.has(made.lead)
      : after
          .leadsOf(activity.person_id)
          .some(
            (lead) =>
              this.ledger.people.areKin(lead.id, made.lead) ||
              isNamesake(lead, this.ledger.imported.get(made.lead) ?? {}),
          );
    assert.ok(isNamed, `A ${made.kind} is on the wrong person's timeline`);
    assert.equal(activity.author, made.author, `A ${made.kind} has the wrong author`);
    if (made.time)
      assert.ok(
        Math.abs(Date.parse(activity.at) - made.time.at) <= made.time.within,
        `A ${made.kind} is dated by a wrong clock`,
      );
    made.stored = activity.id;
  }

  #takeEntry(entry, write) {
    const made = this.made.find(({ id, text }) =>
      entry.kind === 'note' ? text === entry.data.text : id === entry.id,
    );
    assert.ok(made, `A ${entry.kind} was stored that nobody made`);
    // A list's row that is sent back after its import was undone brings the same note again.
    assert.ok(!made.stored || made.stored === entry.id, `A ${entry.kind} was stored twice`);
    this.#store(made, entry, write);
  }

  #takeSteps(fresh, write) {
    const { author, sent, before, after, regrouped } = write;
    const steps = sent.flatMap(
      (action) => this.made.find(({ id, kind }) => kind === 'step' && id === action.id) ?? [],
    );
    const repeats = steps.filter(({ stored }) => stored);
    const left = new Set(fresh.filter((activity) => activity.author === author));
    const activityOf = (step) =>
      [...left].find(
        (activity) =>
          tellsOf(activity, step) &&
          (activity.id === step.id ||
            activity.person_id === after.personOf(step.lead)?.id ||
            (regrouped.has(step.lead) && regrouped.has(activity.person_id))),
      );
    for (const step of steps.filter(({ stored }) => !stored)) {
      const activity = activityOf(step);
      if (left.delete(activity)) this.#store(step, activity, write);
      // Someone else had done the same, so there was no change to tell of.
      else
        step.wasSo ||= [before, after].some(
          (records) =>
            records.personOf(step.lead) && holds(records.personOf(step.lead).work, step.args),
        );
    }
    for (const step of repeats) assert.ok(!activityOf(step), 'A step was stored twice');
  }

  /** A backup put the server back from `before` to `after`. A join or a split is only offered back. */
  goBack(before, after) {
    for (const [id, activity] of before.activities)
      if (!after.activities.has(id) && !isRegrouping(activity)) this.#lost.set(id, activity);
  }

  /** Two steps that were never stored, the later of which put back what the earlier had changed. */
  #cancelOut(earlier, later) {
    return (
      [earlier, later].every(({ kind, stored }) => kind === 'step' && !stored) &&
      earlier.author === later.author &&
      this.ledger.people.areKin(earlier.lead, later.lead) &&
      fieldsIn(later.args).some((field) => field in earlier.args) &&
      holds(earlier.args, later.seen) &&
      (holds(earlier.seen, later.args) || later.isAsConfirmed)
    );
  }

  /** What was confirmed to its author and is on no timeline, with no reason that they know of. */
  vanished() {
    const { erased, withdrawn } = this.ledger;
    const isGone = (lead) => erased.has(lead) || withdrawn.has(lead);
    const isLetOff = (made, at) =>
      made.excused ||
      made.undone ||
      made.wasSo ||
      // It only followed from its gesture, and gives way to a colleague's value.
      made.yields ||
      (made.args?.trashed && isGone(made.lead)) ||
      this.made.some((other, place) =>
        place < at ? this.#cancelOut(other, made) : place > at && this.#cancelOut(made, other),
      );
    return [
      ...this.made.filter((made, at) => !made.stored && !isLetOff(made, at)),
      ...[...this.#lost.values()].filter(
        ({ person_id, lead_id }) => !isGone(person_id) && !isGone(lead_id),
      ),
    ];
  }

  /** The notes and calls that their author took back, and that stand all the same. */
  notTakenBack() {
    const { activities } = this.ledger.people.server;
    const taken = [...activities.values()].map(({ data }) => data.activity);
    return this.made.filter(
      (made) =>
        isEntry(made) &&
        made.undone &&
        !made.excused &&
        activities.has(made.stored) &&
        !taken.includes(made.stored),
    );
  }
}
