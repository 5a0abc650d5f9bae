import { Mail, MessageCircle, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { whatsappLink } from '@/domain/formats/links';
import { brazilianPhone, phoneDigits } from '@/domain/formats/phone-digits';
import { contacts } from '@/domain/site/content/contacts';
import { useDocument } from '@/store/documents/use-document';
import { SampleMark } from './marks';

const ROW = 'flex min-h-11 items-center gap-3 wrap-anywhere';

/** A number that is no ordinary Brazilian one, such as an 0800, stays as it was typed. */
const written = (phone: string): string => brazilianPhone(phoneDigits(phone)) ?? phone;

/** A sample phone or address reaches nobody, so it is shown without a link. */
export function ContactList(): ReactNode {
  const { phone, whatsapp, email, sample } = useDocument(contacts);
  const chat = whatsapp || (sample ? phone : '');
  const rows = [
    {
      Icon: MessageCircle,
      text: chat && `WhatsApp ${written(chat)}`,
      href: whatsapp && whatsappLink(whatsapp),
    },
    {
      Icon: Phone,
      text: written(phone),
      href: sample ? '' : `tel:${phone.replace(/[^+\d]/g, '')}`,
    },
    {
      Icon: Mail,
      text: email,
      href: sample ? '' : `mailto:${encodeURIComponent(email).replace('%40', '@')}`,
    },
  ];
  return (
    <ul>
      {rows
        .filter(({ text }) => text)
        .map(({ Icon, text, href }) => {
          const icon = <Icon aria-hidden className="size-4.5 shrink-0 text-brand-strong" />;
          return (
            <li key={text}>
              {href ? (
                <a href={href} className={`${ROW} hover:text-heading hover:underline`}>
                  {icon}
                  {text}
                </a>
              ) : (
                <span className={ROW}>
                  {icon}
                  <span className="flex flex-wrap items-center gap-x-2">
                    {text} <SampleMark of={{ sample }} />
                  </span>
                </span>
              )}
            </li>
          );
        })}
    </ul>
  );
}
