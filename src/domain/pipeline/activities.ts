import type { Activity } from '../capture/lead';
import { isJsonObject, type JsonObject } from '../formats/json';

// What happened to a person. docs/database.md lists the kinds, and the `data` of each.

export const CALL_OUTCOMES = ['talked', 'noAnswer', 'sent', 'wrongNumber'] as const;
export const CHANNELS = ['phone', 'whatsapp'] as const;

export type Channel = (typeof CHANNELS)[number];
export type Call = { channel: Channel; outcome: (typeof CALL_OUTCOMES)[number] };

/** The server takes no more in one note. */
export const NOTE_LIMIT = 2500;

/** A note or a call: what a member wrote, and may take back. */
export function isEntry({ kind }: Activity): boolean {
  return kind === 'note' || kind === 'call';
}

/** The ids of the notes and calls that were taken back. */
export function takenBack(activities: readonly Activity[]): Set<unknown> {
  return new Set(
    activities.flatMap(({ kind, data }) => (kind === 'take_back' ? [data.activity] : [])),
  );
}

/** The notes that stand, the stand's included, oldest first. */
export function notesOf(activities: readonly Activity[]): (Activity & { text: string })[] {
  const gone = takenBack(activities);
  return activities.flatMap((activity) => {
    const { id, kind, data } = activity;
    const text = kind === 'note' ? data.text : kind === 'rating' && data.note;
    return typeof text === 'string' && !gone.has(id) ? { ...activity, text } : [];
  });
}

/** One of the records or former values in an activity's `data`. */
export function objectIn({ data }: Activity, name: string): JsonObject {
  const value = data[name];
  return isJsonObject(value) ? value : {};
}

/** The leads that a join added, its person's first one first, or that a split took away. */
export function leadsIn({ data }: Activity): string[] {
  return Array.isArray(data.leads) ? data.leads.map(String) : [];
}

/** The first lead of whoever was joined or split off. */
export function otherIn(activity: Activity): string | undefined {
  if (activity.kind === 'join') return leadsIn(activity)[0];
  return activity.kind === 'split' ? String(activity.data.other) : undefined;
}
