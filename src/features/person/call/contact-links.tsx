import { clsx } from 'clsx';
import { Mail, MessageCircle, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { mailLink } from '@/domain/formats/links';
import { isEmail } from '@/domain/formats/text';
import type { Person } from '@/domain/people/person';
import type { PersonSummary } from '@/domain/people/summary';
import type { Channel } from '@/domain/pipeline/activities';
import { nextMessage, unansweredOf } from '@/domain/pipeline/cadence';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { playbookOf } from '@/domain/pipeline/playbook';
import { useTeam } from '@/store/account/signed-in';
import { buttonClass } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { COMPACT_BUTTON } from '../compact';
import { ContactWarnings } from '../rights/contact-warnings';
import { ContactLink } from './contact-link';
import { callMessages } from './messages';
import { isInternational, useWhatsappLink } from './use-whatsapp';

interface ContactLinksProps {
  person: Person;
  summary: PersonSummary;
  onCall: (channel: Channel) => void;
}

/** Only the ways of reaching the person that what they typed allows, under any warning about them. */
export function ContactLinks({ person, summary, onCall }: ContactLinksProps): ReactNode {
  const { phone, email } = summary;
  const t = useMessages(callMessages);
  const message = nextMessage(person, unansweredOf(person), playbookOf(useTeam()));
  const chat = useWhatsappLink(summary)(message);
  const secondary = clsx(buttonClass({ variant: 'secondary' }), COMPACT_BUTTON);
  return (
    <>
      <ContactWarnings person={person} />
      <div className="flex flex-wrap gap-2 *:flex-auto empty:hidden [&_svg]:size-4">
        {chat && (
          <ContactLink
            person={person}
            href={chat}
            onOpen={() => onCall('whatsapp')}
            className={isOptedOut(person) ? secondary : clsx(buttonClass(), COMPACT_BUTTON)}
          >
            <MessageCircle aria-hidden /> WhatsApp
          </ContactLink>
        )}
        {phone && (
          <ContactLink
            person={person}
            href={`tel:${isInternational(phone) ? '+' : ''}${phone}`}
            onOpen={() => onCall('phone')}
            className={secondary}
          >
            <Phone aria-hidden /> {t.call}
          </ContactLink>
        )}
        {isEmail(email) && (
          <ContactLink person={person} href={mailLink(email)} className={secondary}>
            <Mail aria-hidden /> E-mail
          </ContactLink>
        )}
      </div>
    </>
  );
}
