import { type Activity, type NewLead, unsentLead } from '@/domain/capture/lead';
import { dayOf, minuteOf } from '@/domain/formats/time';
import { leadsOf } from '@/domain/people/person';
import { nameOf, type PersonSummary } from '@/domain/people/summary';
import { checkArguments, type Command, isChange } from '@/domain/pipeline/commands';
import type { Gesture } from '@/domain/pipeline/gestures';
import { reverse, setTrashed } from '@/domain/pipeline/record-gestures';
import type { Worked } from '@/domain/pipeline/work';
import { type Action, type CommandIntent, isCommand, isInEffect } from '@/domain/sync/action';
import { fieldsOf, waitsFor } from '@/domain/sync/command-queue';
import { withChange } from '@/domain/sync/overlay-people';
import type { Owner } from '@/domain/team/team';
import { deviceStore, type Store } from '../database';
import { actionsAbout, actionsOn, namedBy, queueActions, readServerTime } from '../edits/actions';
import { getMeta, requestSync } from '../meta';
import { personSummaries } from './people';

// The one way to change a person: a gesture becomes commands, which show at once and wait to be sent.

/** A person as their author saw them: a whole one, or a summary. */
export type Seen = Worked & ({ name: string } | Parameters<typeof nameOf>[0]);

export function intentOf(command: Command, seen: Seen): CommandIntent {
  checkArguments(command);
  const name = 'data' in seen ? nameOf(seen) : seen.name;
  const other = command.command === 'join' ? command.args.person : undefined;
  return { ...command, kind: 'command', name, other };
}

/** The screen may not have caught up with its author's last gesture, which they know of anyway. */
function caughtUp(seen: Seen, queues: ReadonlyMap<string, Action[]>): Seen {
  return leadsOf<Worked>(seen).reduce<Seen>((person, { id }) => {
    const queue = (queues.get(id) ?? []).filter(isCommand).filter(isInEffect);
    const regrouped = queue.findLastIndex(
      ({ command }) => command === 'join' || command === 'split',
    );
    return queue
      .slice(regrouped + 1)
      .filter(isChange)
      .reduce(withChange, person);
  }, seen);
}

/** Does a gesture to each of these people, and gives the actions that it made. */
export function act(
  people: readonly Seen[],
  gesture: Gesture,
  db = deviceStore,
): Promise<Action[]> {
  return db.transaction('rw', [db.actions, db.meta], async () => {
    const [account, now, queues] = await Promise.all([
      getMeta(db, 'account'),
      readServerTime(db),
      actionsOn(
        db,
        people.flatMap((person) => leadsOf<Worked>(person).map(({ id }) => id)),
      ),
    ]);
    const me = { id: account?.userId ?? '', name: account?.name || account?.email || '' };
    const moment = { me, today: dayOf(now), minute: minuteOf(now) };
    const intents = people.flatMap((seen) =>
      gesture(caughtUp(seen, queues), moment)
        .filter((command) => !isChange(command) || fieldsOf(command).length > 0)
        .map((command) => intentOf(command, seen)),
    );
    return queueActions(db, intents);
  });
}

/** Takes an action out of the queue, unless it may have been sent or another builds on it. Says whether it did. */
async function dropIfUnsent(db: Store, id: string): Promise<boolean> {
  const action = await db.actions.filter((other) => other.id === id).first();
  if (!action || !isCommand(action) || action.sentFor) return false;
  const later = (await actionsAbout(db, namedBy(action))).filter(
    ({ seq = 0 }) => seq > (action.seq ?? 0),
  );
  if (later.filter(isCommand).some((other) => waitsFor(other, action))) return false;
  await db.actions.delete(action.seq ?? 0);
  await requestSync(db);
  return true;
}

/** What takes a command back once it has been sent. A change that someone has since built on stays. */
function inverseOf(action: Action): CommandIntent[] {
  if (!isCommand(action)) return [];
  const { kind, target, name } = action;
  if (!isChange(action))
    return [{ kind, target, name, command: 'take_back', args: { activity: action.id } }];
  return [
    { kind, target, name, command: 'work', args: action.seen, seen: action.args, yields: true },
  ];
}

/** Undoes a gesture of notes, calls and changes. What has not been sent is simply dropped. */
export function undoGesture(done: readonly Action[], db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.actions, db.meta], async () => {
    const inverses: CommandIntent[] = [];
    for (const action of done.toReversed())
      if (!(await dropIfUnsent(db, action.id))) inverses.push(...inverseOf(action));
    await queueActions(db, inverses);
  });
}

/** Takes back a note or a call, or undoes a join or a split. One that has not been sent is simply dropped. */
export function undoActivity(person: Seen, activity: Activity, db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.actions, db.meta], async () => {
    if (!(activity.unsent && (await dropIfUnsent(db, activity.id))))
      await act([person], reverse(activity), db);
  });
}

/** Only a lead that was handed over has a form and a date of its own. */
interface TypedLead extends Pick<NewLead, 'id' | 'data'>, Partial<Omit<NewLead, 'id' | 'data'>> {
  source: string;
  /** With none, the team's rule chooses. Someone who has an owner keeps them. */
  owner?: Owner;
  /** Whom it seems to belong to. It is shown as theirs until the server has decided. */
  person?: Seen;
  /** The first thing done to its person. */
  first?: Gesture;
}

/** Stores a lead that someone on the team took. Calling it again with the same id only does `first`. */
export function createLead(
  { source, owner, person, first, ...typed }: TypedLead,
  db = deviceStore,
): Promise<void> {
  return db.transaction('rw', [db.actions, db.meta], async () => {
    const now = await readServerTime(db);
    const lead = unsentLead(
      {
        form_id: 'contact',
        captured_at: new Date(now).toISOString(),
        ...typed,
        context: { ...typed.context, manual_source: source, consultant_id: owner?.id },
      },
      owner ? { owner_id: owner.id, owner: owner.name } : {},
      now,
    );
    const waiting = (await actionsOn(db, [lead.id])).get(lead.id) ?? [];
    if (!waiting.some((action) => isCommand(action) && action.command === 'create')) {
      const intent = intentOf({ command: 'create', target: lead.id, args: lead }, lead);
      await queueActions(db, [
        { ...intent, other: person?.id === lead.id ? undefined : person?.id },
      ]);
    }
    // It names the new lead, so it reaches whichever person the server gives that to.
    if (first) await act([{ ...lead, work: person?.work ?? lead.work }], first, db);
  });
}

export async function summariesOf(
  ids: readonly string[],
  db = deviceStore,
): Promise<PersonSummary[]> {
  const wanted = new Set(ids);
  return (await personSummaries(db)).filter(({ id }) => wanted.has(id));
}

/** Moves exactly these people to the trash, so one who arrived since the admin looked stays. */
export async function trashPeople(ids: readonly string[], db = deviceStore): Promise<void> {
  await act(await summariesOf(ids, db), setTrashed(true), db);
}
