import type { Lead } from '@/domain/capture/lead';
import { groupBy } from '@/domain/group-by';
import { historyAfter } from '@/domain/people/history';
import { peopleOf, type Person, personIdOf, underEachLead } from '@/domain/people/person';
import { lastAt, type PersonSummary, summarize } from '@/domain/people/summary';
import { type Change, isChange, isErasure } from '@/domain/pipeline/commands';
import { isLeadField, isTrashed, type Worked } from '@/domain/pipeline/work';
import { CONTACT_PREFIX } from '@/domain/pipeline/work-fields';
import { type Action, type CommandAction, isCommand, isInEffect } from '@/domain/sync/action';
import { overlayPeople, withChange } from '@/domain/sync/overlay-people';
import { deviceStore, type Store } from '../database';
import { actionsAbout, namedBy } from '../edits/actions';
import { getMeta } from '../meta';
import { rowsUnder } from '../rows-under';
import { readSummaries, type SummaryCache } from './summaries';

// Reading people. A device holds each lead as a row, as the server does, and a person's first lead holds their activities.

/** Gives each person their owner's name as it is today. */
async function ownerNamer(db: Store): Promise<<One extends Worked>(person: One) => One> {
  const members = (await getMeta(db, 'team'))?.members ?? [];
  const names = new Map<unknown, string>(members.map(({ id, name }) => [id, name]));
  return (person) => {
    const owner = names.get(person.work.owner_id);
    return owner && owner !== person.work.owner
      ? { ...person, work: { ...person.work, owner } }
      : person;
  };
}

/** The people whom these leads belong to, as the server last gave them, under the id of each of their leads. */
export async function confirmedPeople(
  db: Store,
  ids: readonly string[],
): Promise<Map<string, Person>> {
  const isHeld = (lead: Lead | undefined): lead is Lead => lead !== undefined;
  const named = (await db.leads.bulkGet([...new Set(ids)])).filter(isHeld);
  const firsts = new Map(
    named.filter(({ person_id }) => !person_id).map((lead) => [lead.id, lead]),
  );
  const personIds = [...new Set(named.map(personIdOf))];
  const [others, later, withName] = await Promise.all([
    db.leads.bulkGet(personIds.filter((id) => !firsts.has(id))),
    rowsUnder(db.leads, 'person_id', personIds),
    ownerNamer(db),
  ]);
  return underEachLead(
    peopleOf([...firsts.values(), ...others.filter(isHeld), ...later]).map(withName),
  );
}

/** These leads' people with this device's commands, and anyone whom a command ties to them. `read` has the id of every lead that was looked at. */
async function readAround(
  db: Store,
  ids: readonly string[],
): Promise<{ people: Person[]; read: Set<string> }> {
  const [read, confirmed, actions] = [
    new Set<string>(),
    new Map<string, Person>(),
    new Map<string, Action>(),
  ];
  for (let next = [...ids]; next.length > 0;) {
    const found = await confirmedPeople(db, next);
    const leads = [...new Set([...next, ...found.keys()])];
    for (const person of found.values()) confirmed.set(person.id, person);
    for (const id of leads) read.add(id);
    const about = await actionsAbout(db, leads);
    for (const action of about) actions.set(action.id, action);
    next = about.flatMap(namedBy).filter((id) => !read.has(id));
  }
  const inOrder = [...actions.values()].sort((a, b) => (a.seq ?? 0) - (b.seq ?? 0));
  return { people: overlayPeople([...confirmed.values()], inOrder), read };
}

/** The whole people whom these leads belong to, each once and in the order asked. The erased are left out. */
export function readPeople(ids: readonly string[], db = deviceStore): Promise<Person[]> {
  return db.transaction('r', [db.leads, db.actions, db.meta], async () => {
    const people = underEachLead((await readAround(db, ids)).people);
    return [...new Set(ids.flatMap((id) => people.get(id) ?? []))];
  });
}

/** Whether a summary can show this command by itself. A gesture on thousands of people then reads none of them whole. */
function showsOnSummary(action: CommandAction, summary: PersonSummary | undefined): boolean {
  if (action.command === 'return_activities') return true;
  if (!summary) return false;
  if (action.command === 'undo_import') return !summary.later;
  const isPlain = (field: string): boolean =>
    !field.startsWith(CONTACT_PREFIX) && !isLeadField(field) && field !== 'meeting';
  return isErasure(action) || (isChange(action) && Object.keys(action.args).every(isPlain));
}

function afterChange(summary: PersonSummary, action: CommandAction & Change): PersonSummary {
  const changed = withChange(summary, action);
  if (changed === summary) return summary;
  return { ...changed, ...historyAfter(summary, action.args, action.madeAt) };
}

async function withCommands(
  db: Store,
  summaries: PersonSummary[],
  commands: CommandAction[],
): Promise<PersonSummary[]> {
  const queues = groupBy(commands, ({ target }) => target);
  const named = new Map(summaries.filter(({ id }) => queues.has(id)).map((one) => [one.id, one]));
  const whole = commands.filter((action) => !showsOnSummary(action, named.get(action.target)));
  const { people, read } = await readAround(db, whole.flatMap(namedBy));
  const changed = [...named.values()].flatMap((summary) => {
    const queue =
      queues.get(summary.id)?.filter(({ command }) => command !== 'return_activities') ?? [];
    return !read.has(summary.id) && queue.every(isChange) ? queue.reduce(afterChange, summary) : [];
  });
  return summaries
    .filter(({ id }) => !named.has(id) && !read.has(id))
    .concat(changed, people.filter(({ context }) => !context.test).map(summarize));
}

const QUEUE_PAGE = 250;

/**
 * The commands in effect. An import that was never sent and is of someone new needs nothing else read, and comes
 * as that person's summary. Each page is a task of its own, so a queue of 50,000 does not freeze the screen.
 */
async function readQueue(
  db: Store,
): Promise<{ imported: PersonSummary[]; commands: CommandAction[] }> {
  const imported: PersonSummary[] = [];
  const commands: CommandAction[] = [];
  for (let after: number | undefined = -1; after !== undefined;) {
    const page: Action[] = await db.actions.where(':id').above(after).limit(QUEUE_PAGE).toArray();
    for (const action of page.filter(isCommand).filter(isInEffect)) {
      if (action.command !== 'import' || action.sentFor || action.other) commands.push(action);
      else imported.push(...overlayPeople([], [action]).map(summarize));
    }
    after = page[QUEUE_PAGE - 1]?.seq;
  }
  return { imported, commands };
}

/** Everyone but the tests and the erased, with this device's commands. Whoever wrote last comes first. */
export async function personSummaries(
  db: Store,
  cache: SummaryCache = new Map(),
): Promise<PersonSummary[]> {
  const people = await db.transaction(
    'r',
    [db.summaries, db.leads, db.actions, db.meta],
    async () => {
      const [confirmed, { imported, commands }, withName] = await Promise.all([
        readSummaries(db, cache),
        readQueue(db),
        ownerNamer(db),
      ]);
      const summaries = confirmed.concat(imported);
      return (commands.length > 0 ? await withCommands(db, summaries, commands) : summaries).map(
        withName,
      );
    },
  );
  return people.sort((a, b) => lastAt(b) - lastAt(a) || (a.id < b.id ? -1 : 1));
}

/** The ids of the people who count, in that order: no tests, and nobody in the trash. */
export async function activeIds(db: Store, cache?: SummaryCache): Promise<string[]> {
  return (await personSummaries(db, cache))
    .filter((person) => !isTrashed(person))
    .map(({ id }) => id);
}
