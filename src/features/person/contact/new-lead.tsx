import { type ReactNode, useState } from 'react';
import { v4 as newId } from 'uuid';
import { tidyText } from '@/domain/formats/text';
import { type Contact, dataOf } from '@/domain/people/contact';
import { leadMessages } from '@/domain/people/messages';
import { findPerson } from '@/domain/people/shared-contacts';
import { contactOf } from '@/domain/people/summary';
import { NOTE_LIMIT } from '@/domain/pipeline/activities';
import { addNote } from '@/domain/pipeline/gestures';
import { useMe } from '@/store/account/signed-in';
import { useOwners } from '@/store/account/use-owners';
import { createLead } from '@/store/leads/act';
import { useLabels } from '@/store/leads/use-labels';
import { SelectField, TextareaField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { ContactDialog } from './contact-dialog';
import type { MatchProps } from './contact-input';
import { contactMessages } from './messages';

const SOURCES = ['referral', 'phone', 'whatsapp', 'social', 'event', 'other'];

export function NewLeadDialog(props: MatchProps): ReactNode {
  const t = useMessages(contactMessages);
  const { newLead } = useMessages(leadMessages);
  const attempt = useAttempt();
  const labels = useLabels();
  const me = useMe();
  const owners = useOwners();
  // One id for the dialog, so that saving twice stores one lead.
  const [leadId] = useState(() => newId());
  const [source, setSource] = useState('referral');
  const [note, setNote] = useState('');
  const [ownerId, setOwnerId] = useState(me.role === 'sales' ? me.id : '');

  async function save(contact: Contact): Promise<boolean> {
    const owner = owners.find((candidate) => candidate.id === ownerId);
    const text = tidyText(note);
    async function store(): Promise<void> {
      const data = await dataOf(contact);
      const person = findPerson(props.all, contactOf(data));
      await createLead({
        id: leadId,
        data,
        source,
        owner,
        person,
        first: text ? addNote(text) : undefined,
      });
    }
    const stored = await attempt(store, { title: t.created });
    if (stored) props.onOpen(leadId);
    return stored;
  }

  return (
    <ContactDialog title={newLead} description={t.newLeadHint} onSave={save} {...props}>
      <SelectField
        label={t.source}
        options={SOURCES.map((id) => ({ id, name: labels.value('source', `(${id})`) }))}
        value={source}
        onChoose={setSource}
        className={me.role === 'admin' ? 'max-sm:col-span-2' : 'col-span-2'}
      />
      {me.role === 'admin' && (
        <SelectField
          label={labels.work('owner')}
          options={[{ id: '', name: t.automatic }, ...owners]}
          value={ownerId}
          onChoose={setOwnerId}
          className="max-sm:col-span-2"
        />
      )}
      <TextareaField
        label={labels.work('note')}
        rows={2}
        maxLength={NOTE_LIMIT}
        value={note}
        onChange={({ target }) => setNote(target.value)}
        className="col-span-2"
      />
    </ContactDialog>
  );
}
