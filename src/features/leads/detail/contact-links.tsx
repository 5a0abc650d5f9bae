import { clsx } from 'clsx';
import { Mail, MessageCircle, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LeadSummary } from '@/domain/leads/summary';
import { whatsappLink } from '@/domain/links';
import { isEmail } from '@/domain/text';
import { buttonClass } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { detailMessages } from './messages';

/** A country code and an area code take more digits than this. */
const LOCAL_DIGITS = 9;

/** Only the ways of reaching the person that what they typed allows. */
export function ContactLinks({ lead: { phone, email } }: { lead: LeadSummary }): ReactNode {
  const t = useMessages(detailMessages);
  const international = phone.length > LOCAL_DIGITS;
  const secondary = clsx(buttonClass({ variant: 'secondary' }), 'flex-1');
  return (
    <div className="flex flex-wrap gap-2 empty:hidden [&_svg]:size-4.5">
      {international && (
        <a
          href={whatsappLink(`+${phone}`)}
          target="_blank"
          rel="noreferrer"
          className={clsx(buttonClass(), 'flex-1 @max-sm:basis-full')}
        >
          <MessageCircle aria-hidden /> WhatsApp
        </a>
      )}
      {phone && (
        <a href={`tel:${international ? '+' : ''}${phone}`} className={secondary}>
          <Phone aria-hidden /> {t.call}
        </a>
      )}
      {isEmail(email) && (
        <a
          href={`mailto:${email.split('@').map(encodeURIComponent).join('@')}`}
          className={secondary}
        >
          <Mail aria-hidden /> E-mail
        </a>
      )}
    </div>
  );
}
