// The people who called for attention while this account was signed in here, and whom nobody has opened here since.
import type { Lead } from '@/domain/capture/lead';
import { isJsonObject } from '@/domain/formats/json';
import type { Person } from '@/domain/people/person';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { isSpam, isTrashed, stageOf } from '@/domain/pipeline/work';
import { deviceStore, type Store } from '../database';
import { getMeta, setMeta } from '../meta';
import { readPeople } from './people';

/** Only the latest are counted. */
export const MOST_UNSEEN = 100;

const isWaiting = (lead: Lead): boolean =>
  ((stageOf(lead) === 'new' && !isOptedOut(lead)) || Boolean(lead.work.news)) && !isTrashed(lead);

/** An import gave them an owner by the team's rule. That is news only to that owner. */
const wasSharedOut = ({ context, alerted_at, created_at }: Lead): boolean =>
  Boolean(context.import_id) && Date.parse(alerted_at ?? '') === Date.parse(created_at);

/** Whether the team was alerted to them because they left a colleague's hands or came in a list, and not because they arrived or wrote. */
export function wasHandedOn(person: Person): boolean {
  if (wasSharedOut(person)) return true;
  const { alerted_at, work, work_changes, activities } = person;
  const isThen = (instant: unknown): boolean =>
    Date.parse(String(instant)) === Date.parse(alerted_at ?? '');
  const { former } = activities.findLast(({ kind }) => kind === 'owner')?.data ?? {};
  const hadOwner = isJsonObject(former) && Boolean(former.owner_id);
  return hadOwner && isThen(work_changes?.owner_id?.at) && !isThen(work.newsAt);
}

/** Call it before storing a pulled page. `since` is the latest revision when the download began. */
export async function noteUnseen(db: Store, leads: Lead[], since: number): Promise<void> {
  const alerted = leads.filter(
    (lead) => !lead.person_id && lead.revision > since && lead.alerted_at && isWaiting(lead),
  );
  if (alerted.length === 0) return;
  const ids = alerted.map(({ id }) => id);
  const [held, orphans] = await Promise.all([db.leads.bulkGet(ids), db.orphans.bulkGet(ids)]);
  const me = (await getMeta(db, 'account'))?.userId;
  const news = alerted.filter((lead, at) => {
    const [known, isMine] = [held[at] ?? orphans[at], lead.work.owner_id === me];
    return known ? known.alerted_at !== lead.alerted_at && isMine : isMine || !wasSharedOut(lead);
  });
  const unseen = new Set([...((await getMeta(db, 'unseen')) ?? []), ...news.map(({ id }) => id)]);
  await setMeta(db, 'unseen', [...unseen].slice(-MOST_UNSEEN));
}

/** Without those that someone has worked on meanwhile. */
export async function unseenPeople(db = deviceStore): Promise<Person[]> {
  const ids = (await getMeta(db, 'unseen')) ?? [];
  const people = ids.length > 0 ? await readPeople(ids, db) : [];
  return people.filter((person) => isWaiting(person) && !isSpam(person));
}

export function markSeen(id: string, db = deviceStore): Promise<void> {
  return db.transaction('rw', db.meta, async () => {
    const unseen = (await getMeta(db, 'unseen')) ?? [];
    if (unseen.includes(id))
      await setMeta(
        db,
        'unseen',
        unseen.filter((other) => other !== id),
      );
  });
}
