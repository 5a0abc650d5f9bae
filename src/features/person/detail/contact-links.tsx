import { clsx } from 'clsx';
import { Mail, MessageCircle, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { mailLink, whatsappLink } from '@/domain/formats/links';
import { isEmail } from '@/domain/formats/text';
import type { LeadSummary } from '@/domain/people/summary';
import type { Channel } from '@/domain/pipeline/activities';
import { fillTemplate } from '@/domain/pipeline/whatsapp-template';
import { logo } from '@/domain/site/content/brand';
import { models } from '@/domain/site/content/models';
import { useMe, useTeam } from '@/store/account/signed-in';
import { useDocument } from '@/store/documents/use-document';
import { buttonClass } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { detailMessages } from './messages';

/** A country code and an area code take more digits than this. */
const LOCAL_DIGITS = 9;

interface ContactLinksProps {
  lead: LeadSummary;
  onCall: (channel: Channel) => void;
}

/** Only the ways of reaching the person that what they typed allows. */
export function ContactLinks({ lead, onCall }: ContactLinksProps): ReactNode {
  const { name, phone, email, model } = lead;
  const t = useMessages(detailMessages);
  const greeting = fillTemplate(useTeam()?.whatsapp_template ?? '', {
    nome: name,
    modelo: useDocument(models).items.find(({ id }) => id === model)?.name ?? '',
    vendedor: useMe().name,
    marca: useDocument(logo).text,
  });
  const international = phone.length > LOCAL_DIGITS;
  const secondary = clsx(buttonClass({ variant: 'secondary' }), 'flex-1');
  return (
    <div className="flex flex-wrap gap-2 empty:hidden [&_svg]:size-4.5">
      {international && (
        <a
          href={whatsappLink(`+${phone}`, greeting)}
          onClick={() => onCall('whatsapp')}
          target="_blank"
          rel="noreferrer"
          className={clsx(buttonClass(), 'flex-1 @max-sm:basis-full')}
        >
          <MessageCircle aria-hidden /> WhatsApp
        </a>
      )}
      {phone && (
        <a
          href={`tel:${international ? '+' : ''}${phone}`}
          onClick={() => onCall('phone')}
          className={secondary}
        >
          <Phone aria-hidden /> {t.call}
        </a>
      )}
      {isEmail(email) && (
        <a href={mailLink(email)} className={secondary}>
          <Mail aria-hidden /> E-mail
        </a>
      )}
    </div>
  );
}
