import { type ReactNode, useState } from 'react';
import { type ContactKind, doubtfulContact } from '@/domain/candidate/link-contacts';
import type { Person } from '@/domain/people/person';
import { Checkbox } from '@/ui/controls';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { pageMessages } from './messages';

interface ContactCheck {
  /** Something private may go to this contact. */
  isCleared: boolean;
  /** The warning and its tick, where the contact is in doubt. */
  question: ReactNode;
}

/** The check before anything private goes to a contact. A tick holds only for the contact that it was given for. */
export function useContactCheck(
  person: Person | null | undefined,
  kind: ContactKind,
): ContactCheck {
  const t = useMessages(pageMessages);
  const [ticked, setTicked] = useState<string>();
  const doubt = person && doubtfulContact(person, kind);
  if (!doubt) return { isCleared: Boolean(person), question: null };
  const isCleared = ticked === doubt.contact;
  const question = (
    <Notice tone="warning" className="pb-2!">
      {t.doubt(doubt.contact, doubt.others.join(', '))}
      <Checkbox
        label={t.checked[kind]}
        checked={isCleared}
        onChange={() => setTicked(isCleared ? undefined : doubt.contact)}
        className="mt-1.5 font-medium"
      />
    </Notice>
  );
  return { isCleared, question };
}
