import { type ReactNode, useState } from 'react';
import type { Contact } from '@/domain/people/contact';
import type { Person } from '@/domain/people/person';
import { textOf } from '@/domain/people/summary';
import { correctDetails } from '@/domain/pipeline/gestures';
import { CONTACT_FIELDS, correctedData } from '@/domain/pipeline/work';
import { useMessages } from '@/ui/language';
import { useActions } from '../actions/use-actions';
import { ContactDialog } from './contact-dialog';
import type { MatchProps } from './contact-input';
import { contactMessages } from './messages';

export function CorrectionDialog({ person, ...props }: MatchProps & { person: Person }): ReactNode {
  const t = useMessages(contactMessages);
  // As it was when the dialog opened, so that a colleague's correction since then is a conflict.
  const [seen] = useState(person);
  const { run } = useActions([seen]);
  const data = correctedData(seen);
  const held = Object.fromEntries(
    CONTACT_FIELDS.map((field) => [field, textOf(data[field])]),
  ) as Contact;

  function save(contact: Contact): Promise<boolean> {
    const changed = CONTACT_FIELDS.filter((field) => contact[field] !== held[field]);
    return run(correctDetails(Object.fromEntries(changed.map((field) => [field, contact[field]]))));
  }

  return (
    <ContactDialog
      title={t.correct}
      description={t.correctHint}
      held={{ ...held, id: seen.id }}
      onSave={save}
      {...props}
    />
  );
}
