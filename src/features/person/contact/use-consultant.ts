import { useState } from 'react';
import { v4 as newId } from 'uuid';
import { type NewLead, unsentLead } from '@/domain/capture/lead';
import { type Contact, dataOf, withPhone } from '@/domain/people/contact';
import { nameOf } from '@/domain/people/summary';
import type { Work } from '@/domain/pipeline/work';
import type { FairEvent } from '@/domain/site/content/events';
import { useMe } from '@/store/account/signed-in';
import type { Carried, UnfinishedVisitor } from '@/store/browser/unfinished-visitor';
import { changeLeads, createLead, readLeads } from '@/store/leads/leads';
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
  save: (contact: Contact, work: Work) => Promise<boolean>;
}

/** Takes one lead after another for the person signed in, at a fair. */
export function useConsultant(fair: FairEvent, before?: UnfinishedVisitor): Consultant {
  const t = useMessages(contactMessages);
  const attempt = useAttempt();
  const owner = useMe();
  const webhooksOf = useWebhooksOf();
  const [id, setId] = useState(() => before?.id ?? newId());
  const [carried, setCarried] = useState(before?.carried);

  function create(
    lead: Partial<NewLead> & Pick<NewLead, 'id' | 'data'>,
    work?: Work,
  ): Promise<void> {
    const context = { event: fair.slug, event_id: fair.id, ...lead.context };
    return createLead({ ...lead, context, source: 'event', owner, work });
  }

  async function carry(read: NewLead): Promise<void> {
    // A code that is read again shows the rating that it has by now, and a new one replaces that.
    const [held] = await readLeads([read.id]);
    await create({ ...read, data: await withPhone(read.data) });
    const lead = held ?? unsentLead(read, {});
    const { work, rating, suspected_spam } = lead;
    setCarried({ id: lead.id, work, rating, suspected_spam, name: nameOf(lead) });
    // The visitor's phone would post it to these, but may never open the site again.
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
    async save(contact, work) {
      const store = async (): Promise<void> =>
        carried ? changeLeads([carried], work) : create({ id, data: await dataOf(contact) }, work);
      const done = { title: t.created, description: carried?.name ?? contact.name };
      if (!(await attempt(store, done))) return false;
      setCarried(undefined);
      setId(newId());
      return true;
    },
  };
}
