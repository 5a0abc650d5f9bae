import type { ReactNode } from 'react';
import { tidyText } from '@/domain/formats/text';
import { NOTE_LIMIT } from '@/domain/pipeline/activities';
import { useMe } from '@/store/account/signed-in';
import { useHoldUpdates } from '@/store/browser/activity';
import { useNoteDraft, writeNoteDraft } from '@/store/browser/note-drafts';
import { useLabels } from '@/store/leads/use-labels';
import { TextareaField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { timelineMessages } from './messages';

interface Note {
  typed: string;
  /** As it would be stored. */
  text: string;
  isTooLong: boolean;
  onChange: (typed: string) => void;
}

/** A person's half-written note. The timeline and the sheet after a call show the same one. */
export function useNote(person: string): Note {
  const account = useMe().id;
  const typed = useNoteDraft(account, person);
  const text = tidyText(typed);
  useHoldUpdates(text !== '');
  return {
    typed,
    text,
    isTooLong: text.length > NOTE_LIMIT,
    onChange: (next) => writeNoteDraft(account, person, next),
  };
}

export function NoteField({ note, readOnly }: { note: Note; readOnly: boolean }): ReactNode {
  const t = useMessages(timelineMessages);
  const labels = useLabels();
  return (
    <TextareaField
      label={<span className="sr-only">{t.newNote}</span>}
      error={note.isTooLong ? t.noteTooLong(labels.count(NOTE_LIMIT)) : undefined}
      className="-mt-1 *:[textarea]:field-sizing-content *:[textarea]:max-h-60 *:[textarea]:min-h-16"
      rows={2}
      placeholder={t.notePlaceholder}
      value={note.typed}
      readOnly={readOnly}
      onChange={({ target }) => note.onChange(target.value)}
    />
  );
}
