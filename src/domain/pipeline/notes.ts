import type { Lead } from '../capture/lead';
import { isNote, type Note, NOTE_PREFIX } from './work';

/** The team's notes, oldest first, each with the field that holds it. */
export function notesOf({ work }: Lead): (Note & { field: string })[] {
  return Object.entries(work)
    .flatMap(([field, note]) =>
      field.startsWith(NOTE_PREFIX) && isNote(note) ? [{ ...note, field }] : [],
    )
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
