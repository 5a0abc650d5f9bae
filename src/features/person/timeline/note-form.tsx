import { type FormEvent, type ReactNode, useState } from 'react';
import { tidyText } from '@/domain/formats/text';
import type { Person } from '@/domain/people/person';
import { NOTE_LIMIT } from '@/domain/pipeline/activities';
import { addNote } from '@/domain/pipeline/gestures';
import { useLabels } from '@/store/leads/use-labels';
import { Button } from '@/ui/button';
import { TextareaField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { useActions } from '../actions/use-actions';
import { timelineMessages } from './messages';

export interface NoteDraft {
  text: string;
  onChange: (text: string) => void;
}

export function NoteForm({ person, draft }: { person: Person; draft: NoteDraft }): ReactNode {
  const t = useMessages(timelineMessages);
  const labels = useLabels();
  const { run } = useActions([person]);
  const [saving, setSaving] = useState(false);
  const text = tidyText(draft.text);
  const tooLong = text.length > NOTE_LIMIT;

  const add = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    setSaving(true);
    if (await run(addNote(text))) draft.onChange('');
    setSaving(false);
  };

  return (
    <form onSubmit={add} className="grid grid-cols-1 gap-2">
      <TextareaField
        label={<span className="sr-only">{t.newNote}</span>}
        error={tooLong ? t.noteTooLong(labels.count(NOTE_LIMIT)) : undefined}
        className="-mt-1.5"
        rows={2}
        placeholder={t.notePlaceholder}
        value={draft.text}
        readOnly={saving}
        onChange={({ target }) => draft.onChange(target.value)}
      />
      <Button
        type="submit"
        variant="secondary"
        disabled={!text || tooLong || saving}
        className="justify-self-end"
      >
        {t.addNote}
      </Button>
    </form>
  );
}
