import { useState } from 'react';
import { v4 as newId } from 'uuid';
import type { NewLead } from '@/domain/capture/lead';
import { type Contact, dataOf, withPhone } from '@/domain/people/contact';
import { leadsOf } from '@/domain/people/person';
import { findPerson } from '@/domain/people/shared-contacts';
import { contactOf, type PersonSummary } from '@/domain/people/summary';
import type { Gesture } from '@/domain/pipeline/gestures';
import type { FairEvent } from '@/domain/site/content/events';
import { useMe } from '@/store/account/signed-in';
import type { Carried, UnfinishedVisitor } from '@/store/browser/unfinished-visitor';
import { act, createLead } from '@/store/leads/act';
import { readPeople } from '@/store/leads/people';
import { resendLeads } from '@/store/outbox/resend';
import { useWebhooksOf } from '@/store/outbox/use-webhooks';
import { useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { contactMessages } from './messages';

interface Consultant {
  /** One for each visitor who is typed in, so that saving twice stores one lead. */
  id: string;
  /** The lead that was just read from a visitor's phone. It is stored, and awaits only a rating. */
  carried?: Carried;
  carry: (lead: NewLead) => Promise<void>;
  /** Resolves to whether it was stored. */
  save: (contact: Contact, rating: Gesture) => Promise<boolean>;
}

/** Takes one lead after another for the person signed in, at a fair. */
export function useConsultant(
  fair: FairEvent,
  all: readonly PersonSummary[],
  before?: UnfinishedVisitor,
): Consultant {
  const t = useMessages(contactMessages);
  const attempt = useAttempt();
  const owner = useMe();
  const webhooksOf = useWebhooksOf();
  const [id, setId] = useState(() => before?.id ?? newId());
  const [carried, setCarried] = useState(before?.carried);

  function create(
    lead: Partial<NewLead> & Pick<NewLead, 'id' | 'data'>,
    first?: Gesture,
  ): Promise<void> {
    const context = { event: fair.slug, event_id: fair.id, ...lead.context };
    const person = findPerson(all, contactOf(lead.data));
    return createLead({ ...lead, context, source: 'event', owner, person, first });
  }

  async function carry(read: NewLead): Promise<void> {
    const [known] = await readPeople([read.id]);
    await create({ ...read, data: await withPhone(read.data) });
    // Someone who is known shows the rating that they have by now, and a new one replaces that.
    const [{ work = {}, rating = null, suspected_spam = false } = {}] = await readPeople([read.id]);
    setCarried({ id: read.id, work, rating, suspected_spam, name: contactOf(read.data).name });
    // The visitor's phone would post it to these, but may never open the site again.
    const held = known && leadsOf(known).find((lead) => lead.id === read.id);
    if (!held?.context.handed_over) await resendLeads([read.id], webhooksOf);
  }

  return {
    id,
    carried,
    async carry(read) {
      await attempt(() => carry(read), {
        title: t.created,
        description: String(read.data.name ?? ''),
      });
    },
    async save(contact, rating) {
      const store = async (): Promise<unknown> =>
        carried ? act([carried], rating) : create({ id, data: await dataOf(contact) }, rating);
      const done = { title: t.created, description: carried?.name ?? contact.name };
      if (!(await attempt(store, done))) return false;
      setCarried(undefined);
      setId(newId());
      return true;
    },
  };
}
