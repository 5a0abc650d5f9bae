import type { Activity } from '../capture/lead';
import { receivedCofs } from '../cof/progress';
import type { JsonObject } from '../formats/json';
import { leadsOf, type Person } from '../people/person';
import { isEntry } from '../pipeline/activities';
import { isChange, isErasure, type SeenPerson } from '../pipeline/commands';
import { change } from '../pipeline/gestures';
import { changedBetween, differing, personWork, withWorkOf } from '../pipeline/work';
import type { CommandAction, CommandIntent } from './action';
import type { Cause } from './causes';
import { comesToNothing, sumOf } from './command-queue';

/** The latest of the other changes. `by` is a name or an e-mail, or null for the server or a script. */
export type Changed = { by: string | null; at: string; cause?: Cause };

/** A command that waits for its author's choice, beside the person as the server has them now. */
export interface PersonConflict {
  person: Person;
  /** The command, and the later changes that were made on top of it. One choice settles them all. */
  chain: CommandAction[];
  /** What the choice decides, with its value either way. Beside an erasure, `leads`, `entries` and `receipts` are counts. */
  fields: string[];
  mine: JsonObject;
  theirs: JsonObject;
  /** What is sent if the author's version wins. With nothing left to send, the conflict is over. */
  ifMine?: CommandIntent;
  changed?: Changed;
}

const isReceipt = (activity: Activity): boolean => receivedCofs([activity]).length > 0;

function causeIn(activity: Activity): Cause | undefined {
  const { kind, data } = activity;
  if (kind === 'answer' || kind === 'retention') return kind;
  if (data.how === 'page' || data.how === 'unsubscribe') return 'optOut';
  return isReceipt(activity) ? 'receipt' : undefined;
}

/** A change and the activity that tells of it are written in one transaction, though not by one reading of the clock. */
const SAME_MOMENT_MS = 5000;

function causeAt({ activities }: Person, at: string): Cause | undefined {
  return activities
    .filter((activity) => Math.abs(Date.parse(activity.at) - Date.parse(at)) < SAME_MOMENT_MS)
    .map(causeIn)
    .findLast(Boolean);
}

export function seenOf(person: Person): SeenPerson {
  return {
    work: personWork(person.work),
    leads: leadsOf(person).map(({ id }) => id),
    entries: person.activities.filter((one) => isEntry(one) || isReceipt(one)).map(({ id }) => id),
  };
}

type Sides = Pick<PersonConflict, 'fields' | 'mine' | 'theirs' | 'ifMine'>;

function erasureSides(action: CommandAction & { seen?: SeenPerson }, person: Person): Sides {
  const [now, seen = now] = [seenOf(person), action.seen];
  const unseen = person.activities.filter(({ id }) => !seen.entries.includes(id));
  const gained = {
    leads: now.leads.filter((id) => !seen.leads.includes(id)).length,
    entries: unseen.filter(isEntry).length,
    receipts: unseen.filter(isReceipt).length,
  };
  const fields = [
    ...changedBetween(seen.work, now.work).filter((field) => field !== 'news'),
    ...Object.entries(gained).flatMap(([name, count]) => (count > 0 ? name : [])),
  ];
  const ifMine = { ...action, seen: now } as CommandIntent;
  return { fields, mine: {}, theirs: { ...now.work, ...gained }, ifMine };
}

/** A join or a split that a replaced database lacks. */
function regroupingSides(action: CommandAction, person: Person): Sides {
  const has = (id: string): boolean => leadsOf(person).some((lead) => lead.id === id);
  const isDone =
    action.command === 'join'
      ? has(action.args.person)
      : action.command !== 'split' || !action.args.some(has);
  return { fields: [], mine: {}, theirs: {}, ifMine: isDone ? undefined : action };
}

export function personConflict(
  action: CommandAction,
  chain: CommandAction[],
  person: Person,
): PersonConflict {
  const lead = leadsOf(person).find(({ id }) => id === action.target) ?? person;
  const held = withWorkOf(person, lead);
  let sides: Sides;
  if (isChange(action)) {
    const mine = sumOf(chain).wanted;
    const fields = comesToNothing(chain) ? [] : differing(mine, held);
    const ifMine = {
      ...action,
      ...change(action.command, held, action.args),
      recovered: undefined,
    };
    sides = { fields, mine, theirs: held.work, ifMine: fields.length > 0 ? ifMine : undefined };
  } else sides = isErasure(action) ? erasureSides(action, person) : regroupingSides(action, person);
  const changes = { ...lead.work_changes, ...person.work_changes };
  const changed = sides.fields
    .flatMap((field) => changes[field] ?? [])
    .sort((a, b) => a.at.localeCompare(b.at))
    .at(-1);
  const author = person.activities.findLast(
    ({ data }) => data.former && sides.fields.some((field) => field in data),
  )?.author;
  const by = changed?.by ? (author ?? changed.by) : null;
  const cause = changed && !by ? causeAt(person, changed.at) : undefined;
  return {
    ...sides,
    person,
    chain,
    changed: changed && { ...changed, by, ...(cause && { cause }) },
  };
}
