import { Trash2 } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { v4 as newId } from 'uuid';
import type { Lead } from '@/domain/leads/lead';
import { textOf } from '@/domain/leads/summary';
import { NOTE_PREFIX } from '@/domain/leads/work';
import { tidyText } from '@/domain/text';
import { formatDateTime } from '@/domain/time';
import { Button, IconButton } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { Textarea } from '@/ui/controls';
import { Field } from '@/ui/field';
import { useMessages } from '@/ui/language';
import { notesOf } from '../notes';
import { useActions } from '../use-actions';
import { useLabels } from '../use-labels';
import { useMyName } from '../use-owners';
import { detailMessages } from './messages';
import { Section } from './section';

/** At six bytes a character in the worst case, a note stays under the server's 16 KB. */
const NOTE_LIMIT = 2500;

export interface NoteDraft {
  text: string;
  onChange: (text: string) => void;
}

function NoteCard(props: { byline: string; text: string; children?: ReactNode }): ReactNode {
  return (
    <li className="flex items-start rounded-xl bg-surface">
      <div className="min-w-0 flex-1 px-4 py-3 text-sm">
        <p className="whitespace-pre-wrap text-heading">{props.text}</p>
        <p className="mt-1 text-xs text-muted">{props.byline}</p>
      </div>
      {props.children}
    </li>
  );
}

export function LeadNotes({ lead, draft }: { lead: Lead; draft: NoteDraft }): ReactNode {
  const t = useMessages(detailMessages);
  const labels = useLabels();
  const author = useMyName();
  const { change } = useActions([lead]);
  const [saving, setSaving] = useState(false);
  const text = tidyText(draft.text);
  const tooLong = text.length > NOTE_LIMIT;

  const add = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    setSaving(true);
    const note = { text, author, at: new Date().toISOString() };
    if (await change({ [`${NOTE_PREFIX}${newId()}`]: note })) draft.onChange('');
    setSaving(false);
  };
  const remove = async (field: string, description: string): Promise<void> => {
    const question = { title: t.removeNoteTitle, description, confirmLabel: t.removeNote };
    if (await confirm({ ...question, destructive: true })) await change({ [field]: null });
  };

  return (
    <Section title={t.notes}>
      <ul className="grid grid-cols-1 gap-2 empty:hidden">
        {lead.rating?.note && <NoteCard byline={t.standNote} text={textOf(lead.rating.note)} />}
        {notesOf(lead).map((note) => (
          <NoteCard
            key={note.field}
            byline={`${note.author} · ${formatDateTime(note.at, labels.language)}`}
            text={note.text}
          >
            {note.author === author && (
              <IconButton
                label={t.removeNote}
                icon={Trash2}
                onClick={() => remove(note.field, note.text)}
              />
            )}
          </NoteCard>
        ))}
      </ul>
      <form onSubmit={add} className="grid grid-cols-1 gap-2">
        <Field
          label={<span className="sr-only">{t.newNote}</span>}
          error={tooLong ? t.noteTooLong(labels.count(NOTE_LIMIT)) : undefined}
          className="-mt-1.5"
        >
          {(control) => (
            <Textarea
              {...control}
              rows={2}
              placeholder={t.notePlaceholder}
              value={draft.text}
              readOnly={saving}
              onChange={({ target }) => draft.onChange(target.value)}
            />
          )}
        </Field>
        <Button
          type="submit"
          variant="secondary"
          disabled={!text || tooLong || saving}
          className="justify-self-end"
        >
          {t.addNote}
        </Button>
      </form>
    </Section>
  );
}
