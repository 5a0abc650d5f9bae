import type { Change, Lead } from '../capture/lead';
import { filledInAt, textOf } from '../people/summary';
import { type Action, isInEffect, patchesOf } from '../sync/action';
import { type Call, CONTACT_PREFIX, isCall, isNote, type Note } from './work';

export type Entry = { lead: Lead; at: number; unsent?: boolean } & (
  | { kind: 'arrival' }
  | { kind: 'standNote'; text: string }
  | { kind: 'note'; field: string; note: Note }
  | { kind: 'call'; call: Call }
  /** `former` is for a correction. */
  | { kind: 'change'; change: Change; former: string }
);

/** The fields of which the server keeps a history. */
function isTracked(field: string): boolean {
  return field === 'stage' || field === 'owner' || field.startsWith(CONTACT_PREFIX);
}

function changeEntries(lead: Lead, actions: readonly Action[], me: string): Entry[] {
  const unsent = actions.flatMap((action) =>
    patchesOf(action)
      .filter(({ field, base, value }) => isTracked(field) && base !== value)
      .map(({ field, value }) => ({
        field,
        value: textOf(value),
        by: me,
        at: new Date(action.madeAt).toISOString(),
      })),
  );
  const sent = lead.history ?? [];
  const latest = new Map<string, string | null>();
  return [...sent, ...unsent].map((change, at) => {
    const former =
      latest.get(change.field) ?? textOf(lead.data[change.field.slice(CONTACT_PREFIX.length)]);
    latest.set(change.field, change.value);
    return {
      kind: 'change',
      lead,
      change,
      former,
      at: Date.parse(change.at),
      unsent: at >= sent.length,
    };
  });
}

function entriesOf(lead: Lead, actions: readonly Action[], me: string): Entry[] {
  const at = filledInAt(lead);
  const waiting = new Set(actions.flatMap(patchesOf).map(({ field }) => field));
  const written = Object.entries(lead.work).flatMap(([field, value]): Entry | [] => {
    const unsent = waiting.has(field);
    if (isNote(value))
      return { kind: 'note', lead, field, note: value, at: Date.parse(value.at), unsent };
    return isCall(value)
      ? { kind: 'call', lead, call: value, at: Date.parse(value.at), unsent }
      : [];
  });
  const standNote = lead.rating?.note;
  return [
    {
      kind: 'arrival',
      lead,
      at,
      unsent: actions.some(({ kind }) => kind === 'create' || kind === 'import'),
    },
    ...(standNote ? [{ kind: 'standNote', lead, at, text: standNote } as const] : []),
    ...written,
    ...changeEntries(lead, actions, me),
  ];
}

/** Everything that happened to a person's leads, newest first. `me` made the unsent `actions`. */
export function timelineOf(
  leads: readonly Lead[],
  actions: readonly Action[],
  me: string,
): Entry[] {
  const inEffect = actions.filter(isInEffect);
  const told = new Set<string>();
  return leads
    .flatMap((lead) =>
      entriesOf(
        lead,
        inEffect.filter(({ target }) => target === lead.id),
        me,
      ),
    )
    .filter((entry) => {
      // One gesture, in the panel or at the stand, changes all of a person's leads and is told once.
      const key =
        entry.kind === 'change'
          ? JSON.stringify(entry.change)
          : entry.kind === 'standNote' && entry.text;
      return !key || (!told.has(key) && told.add(key));
    })
    .sort((a, b) => a.at - b.at)
    .reverse();
}
