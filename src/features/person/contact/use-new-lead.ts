import { useEffect, useState } from 'react';
import { useForm, type UseFormReturn, useWatch } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import type { NewLead } from '@/domain/capture/lead';
import { tidyText } from '@/domain/formats/text';
import { BLANK, type Contact, dataOf, tidyContact, withPhone } from '@/domain/people/contact';
import { leadsOf } from '@/domain/people/person';
import { findPerson } from '@/domain/people/shared-contacts';
import { contactOf, type PersonSummary } from '@/domain/people/summary';
import { addNote, type Gesture, setField, together } from '@/domain/pipeline/gestures';
import { CONTACT_FIELDS } from '@/domain/pipeline/work';
import type { FairEvent } from '@/domain/site/content/events';
import { useMe } from '@/store/account/signed-in';
import { useOwners } from '@/store/account/use-owners';
import { useHoldUpdates } from '@/store/browser/activity';
import {
  forgetUnfinished,
  type UnfinishedVisitor,
  writeUnfinished,
} from '@/store/browser/unfinished-visitor';
import { act, createLead } from '@/store/leads/act';
import { readPeople } from '@/store/leads/people';
import { resendLeads } from '@/store/outbox/resend';
import { useWebhooksOf } from '@/store/outbox/use-webhooks';

/** All that the form holds besides the contact details. */
type Draft = Omit<UnfinishedVisitor, keyof Contact | 'fairId'> & { source: string };

interface NewLeadForm {
  form: UseFormReturn<Contact>;
  draft: Draft;
  change: (change: Partial<Draft>) => void;
  /** Reading a code now would replace something that was entered and not saved. */
  isBusy: boolean;
  /** Stores the lead that was read from a visitor's phone. It then awaits only a rating. */
  carry: (lead: NewLead) => Promise<void>;
  /** Calling it twice stores one lead. */
  store: () => Promise<unknown>;
  /** Empties the form, for the next lead. */
  clear: () => void;
}

/** The lead being entered. It is still there after Back, a reload or a look at another lead. */
export function useNewLead(
  fair: FairEvent | undefined,
  all: readonly PersonSummary[],
  before?: UnfinishedVisitor,
): NewLeadForm {
  const me = useMe();
  const owners = useOwners();
  const webhooksOf = useWebhooksOf();
  const form = useForm<Contact>({
    defaultValues: Object.fromEntries(CONTACT_FIELDS.map((name) => [name, before?.[name] ?? ''])),
  });
  const [draft, setDraft] = useState<Draft>(() => ({
    id: newId(),
    source: 'referral',
    note: '',
    ...before,
  }));
  const change = (next: Partial<Draft>): void => setDraft((held) => ({ ...held, ...next }));
  const typed = useWatch({ control: form.control });
  const hasContact = Object.values(typed).some(Boolean);
  const hasRating = draft.note !== '' || draft.temperature !== undefined;
  const isBegun = hasContact || hasRating;
  const fairId = fair?.id;
  useHoldUpdates(isBegun);
  useEffect(() => {
    if (isBegun) writeUnfinished(me.id, { ...draft, ...typed, fairId });
    else forgetUnfinished();
  }, [me.id, draft, typed, fairId, isBegun]);

  function create(
    lead: Partial<NewLead> & Pick<NewLead, 'id' | 'data'>,
    first?: Gesture,
  ): Promise<void> {
    const chosen = me.role === 'admin' ? owners.find(({ id }) => id === draft.ownerId) : me;
    const origin = fair
      ? {
          source: 'event',
          owner: me,
          context: { event: fair.slug, event_id: fair.id, ...lead.context },
        }
      : { source: draft.source, owner: chosen };
    return createLead({ ...lead, ...origin, person: findPerson(all, contactOf(lead.data)), first });
  }

  return {
    form,
    draft,
    change,
    isBusy: draft.carried ? hasRating : hasContact,
    async carry(read) {
      const [known] = await readPeople([read.id]);
      await create({ ...read, data: await withPhone(read.data) });
      // Someone who is known shows the rating that they have by now, and a new one replaces that.
      const [{ work = {}, rating = null, suspected_spam = false } = {}] = await readPeople([
        read.id,
      ]);
      change({
        carried: { id: read.id, work, rating, suspected_spam, name: contactOf(read.data).name },
      });
      // The visitor's phone would post it to these, but may never open the site again.
      const held = known && leadsOf(known).find((lead) => lead.id === read.id);
      if (!held?.context.handed_over) await resendLeads([read.id], webhooksOf);
    },
    async store() {
      const { id, temperature, note, carried } = draft;
      const text = tidyText(note);
      const rating = together(
        temperature && setField('temperature', temperature),
        text !== '' && addNote(text),
      );
      if (carried) return act([carried], rating);
      return create({ id, data: await dataOf(tidyContact(form.getValues())) }, rating);
    },
    clear() {
      // The dialog may close before the effect above has run again.
      forgetUnfinished();
      form.reset(BLANK, { keepFieldsRef: true });
      setDraft(({ source, ownerId }) => ({ id: newId(), note: '', source, ownerId }));
    },
  };
}
