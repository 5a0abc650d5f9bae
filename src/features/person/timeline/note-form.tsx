import { clsx } from 'clsx';
import { type FormEvent, type ReactNode, useState } from 'react';
import type { Person } from '@/domain/people/person';
import { addNote } from '@/domain/pipeline/gestures';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { useActions } from '../actions/use-actions';
import { COMPACT, COMPACT_BUTTON } from '../compact';
import { timelineMessages } from './messages';
import { NoteField, useNote } from './note-field';

export function NoteForm({ person }: { person: Person }): ReactNode {
  const t = useMessages(timelineMessages);
  const { run } = useActions([person]);
  const note = useNote(person.id);
  const [saving, setSaving] = useState(false);

  const add = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    setSaving(true);
    if (await run(addNote(note.text))) note.onChange('');
    setSaving(false);
  };

  return (
    <form onSubmit={add} className={clsx('grid grid-cols-1 gap-2', COMPACT)}>
      <NoteField note={note} readOnly={saving} />
      {note.text && (
        <Button
          type="submit"
          disabled={note.isTooLong || saving}
          className={clsx('justify-self-end', COMPACT_BUTTON)}
        >
          {t.addNote}
        </Button>
      )}
    </form>
  );
}
