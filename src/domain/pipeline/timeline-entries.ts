import type { Activity, Lead } from '../capture/lead';
import { leadsOf, type Person } from '../people/person';
import { filledInAt } from '../people/summary';
import { objectIn, otherIn, takenBack } from './activities';
import { differing, fieldsWhere, personWork } from './work';

export type Entry = { id: string; at: number } & (
  | { lead: Lead }
  | {
      activity: Activity;
      /** A note or call was taken back, or a join or split no longer stands. */
      isUndone: boolean;
      /** It is the latest change to a field, and yet a conflict's choice or a join has left another value there. */
      isOverruled: boolean;
    }
);

/** Each lead's arrival and every activity, newest first. Taking one back shows on the one that was taken. */
export function timelineOf(person: Person): Entry[] {
  const leads = leadsOf(person);
  const here = new Set<unknown>(leads.map(({ id }) => id));
  const gone = takenBack(person.activities);
  const regrouped = new Set<unknown>();
  function isUndone(activity: Activity): boolean {
    if (activity.kind !== 'join' && activity.kind !== 'split') return gone.has(activity.id);
    const other = otherIn(activity);
    const isLatest = !regrouped.has(other);
    regrouped.add(other);
    return !isLatest || here.has(other) !== (activity.kind === 'join');
  }
  const changedLater = new Set<string>();
  function isOverruled(activity: Activity): boolean {
    const former = personWork(objectIn(activity, 'former'));
    const latest = fieldsWhere(
      activity.data,
      (field) =>
        (field in former || (field === 'owner_id' && 'owner' in former)) &&
        !changedLater.has(field),
    );
    for (const field of Object.keys(latest)) changedLater.add(field);
    // An assignment may have only the owner's name, where the record also has their id.
    return differing(latest, person).some((field) => latest[field] !== person.work[field]);
  }
  // A split is told to both people, so once they are one again it is here twice.
  const isEcho = ({ kind, data }: Activity): boolean =>
    kind === 'split' && !data.leads && here.has(data.other);
  const activities = person.activities
    .filter((activity) => activity.kind !== 'take_back' && !isEcho(activity))
    .reverse()
    .map((activity) => ({
      id: activity.id,
      at: Date.parse(activity.at),
      activity,
      isUndone: isUndone(activity),
      isOverruled: isOverruled(activity),
    }));
  const arrivals = leads.map((lead) => ({ id: `lead ${lead.id}`, at: filledInAt(lead), lead }));
  return [...activities, ...arrivals.reverse()].sort((a, b) => b.at - a.at);
}
