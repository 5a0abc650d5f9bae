import { type ReactNode, useState } from 'react';
import { v4 as newId } from 'uuid';
import { useMe } from '@/store/account/signed-in';
import { createLead } from '@/store/leads/leads';
import { Select } from '@/ui/controls';
import { explainError } from '@/ui/explain-error';
import { Field } from '@/ui/field';
import { useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { actionMessages } from '../action-messages';
import { useLabels } from '../use-labels';
import { useOwners } from '../use-owners';
import { type Contact, dataOf } from './contact';
import { ContactDialog } from './contact-dialog';
import type { MatchProps } from './contact-input';
import { contactMessages } from './messages';

const SOURCES = ['referral', 'phone', 'whatsapp', 'social', 'event', 'other'];

export function NewLeadDialog(props: MatchProps): ReactNode {
  const t = useMessages(contactMessages);
  const { failed } = useMessages(actionMessages);
  const labels = useLabels();
  const me = useMe();
  const owners = useOwners();
  // One id for the dialog, so that saving twice stores one lead.
  const [id] = useState(() => newId());
  const [source, setSource] = useState('referral');
  const [ownerId, setOwnerId] = useState(me.role === 'sales' ? me.id : '');

  async function save(contact: Contact): Promise<boolean> {
    const owner = owners.find((candidate) => candidate.id === ownerId);
    try {
      await createLead({ id, data: await dataOf(contact), source, owner });
    } catch (error) {
      notify({ tone: 'danger', title: failed, description: explainError(error, labels.language) });
      return false;
    }
    notify({ title: t.created });
    props.onOpen(id);
    return true;
  }

  return (
    <ContactDialog title={t.newLead} description={t.newLeadHint} onSave={save} {...props}>
      <Field label={t.source} className={me.role === 'admin' ? 'max-sm:col-span-2' : 'col-span-2'}>
        {(control) => (
          <Select {...control} value={source} onChange={({ target }) => setSource(target.value)}>
            {SOURCES.map((option) => (
              <option key={option} value={option}>
                {labels.value('source', `(${option})`)}
              </option>
            ))}
          </Select>
        )}
      </Field>
      {me.role === 'admin' && (
        <Field label={labels.work('owner')} className="max-sm:col-span-2">
          {(control) => (
            <Select
              {...control}
              value={ownerId}
              onChange={({ target }) => setOwnerId(target.value)}
            >
              <option value="">{t.automatic}</option>
              {owners.map((owner) => (
                <option key={owner.id} value={owner.id}>
                  {owner.name}
                </option>
              ))}
            </Select>
          )}
        </Field>
      )}
    </ContactDialog>
  );
}
