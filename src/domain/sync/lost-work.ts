import type { Activity, Lead } from '../capture/lead';
import type { Person } from '../people/person';
import { leadsIn } from '../pipeline/activities';
import type { Command } from '../pipeline/commands';
import { change } from '../pipeline/gestures';
import { decisionOf, differing, fieldsWhere, isLeadField, withWorkOf } from '../pipeline/work';
import { DECLARED } from '../pipeline/work-fields';
import type { Team } from '../team/team';

// What a device held of a person when the database was replaced, and the new one lacks. `orphan` is
// the device's copy of a lead, and `lead` is the new database's, of `person`.

/** When a decision was last changed. An owner's name and id are one value, though a typed name changes only the first. */
function changedAt({ work_changes = {} }: Lead, field: string): string {
  const times = Object.entries(work_changes).flatMap(([other, { at }]) =>
    decisionOf(other) === decisionOf(field) ? at : [],
  );
  return times.sort().at(-1) ?? '';
}

function mayOwn({ members, on_hold = [] }: Team, account: string): boolean {
  return (
    on_hold.includes(account) ||
    members.some(({ id, role }) => id === account && role !== 'marketing')
  );
}

/**
 * The decisions that the orphan changed later than the new database did. The server's clock dated both.
 * An owner who can own nobody now is left out, because the server would refuse the rest with them.
 */
export function lostChanges(orphan: Lead, lead: Lead, person: Person, team?: Team): Command[] {
  const { owner_id } = orphan.work;
  const leftOut = [
    'news',
    team && typeof owner_id === 'string' && !mayOwn(team, owner_id) && 'owner',
  ];
  const held = withWorkOf(person, lead);
  const lost = differing(orphan.work, held)
    .filter(
      (field) => changedAt(orphan, field) >= changedAt(isLeadField(field) ? lead : person, field),
    )
    .map(decisionOf)
    .filter((decision) => !leftOut.includes(decision));
  // A decision goes back whole, so it also clears what the orphan lacks, such as the reason for a later loss.
  const unset = Object.fromEntries([...DECLARED.keys()].map((field) => [field, null]));
  const work = fieldsWhere({ ...unset, ...orphan.work }, (field) =>
    lost.includes(decisionOf(field)),
  );
  return lost.length > 0 ? [change('work', held, work)] : [];
}

const isRegrouping = ({ kind }: Activity): boolean => kind === 'join' || kind === 'split';

function missing({ activities = [] }: Lead, person: Person): Activity[] {
  const held = new Set(person.activities.map(({ id }) => id));
  return activities.filter(({ id }) => !held.has(id));
}

/** These are only ever added, so they go back with no question. */
export function lostActivities(orphan: Lead, person: Person): Command[] {
  const args = missing(orphan, person).filter((activity) => !isRegrouping(activity));
  return args.length > 0 ? [{ command: 'return_activities', target: orphan.id, args }] : [];
}

/** The joins and splits to make again. Of several between the same two, only the last counts. */
export function lostRegroupings(orphan: Lead, person: Person): Command[] {
  const target = orphan.id;
  const last = new Map<unknown, Command>();
  for (const activity of missing(orphan, person).filter(isRegrouping)) {
    const [first, ...others] = leadsIn(activity);
    if (!first) continue;
    last.set(
      activity.data.other ?? first,
      activity.kind === 'join'
        ? { command: 'join', target, args: { person: first } }
        : { command: 'split', target, args: [first, ...others] },
    );
  }
  return [...last.values()];
}
