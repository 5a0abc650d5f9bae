import { Mail, MessageCircle, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Candidate } from '@/domain/candidate/candidate';
import { mailLink, whatsappLink } from '@/domain/formats/links';
import { firstName } from '@/domain/formats/text';
import { logo } from '@/domain/site/content/brand';
import { contacts } from '@/domain/site/content/contacts';
import { useDocument } from '@/store/documents/use-document';
import { buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';

interface ContactButtonProps {
  /** The consultant's own WhatsApp. Without one, the button reaches the company and says so. */
  number?: string | null;
  message: string;
}

/** Sample contacts reach nobody, so with only those it leads to the site's form. */
export function ContactButton({ number, message }: ContactButtonProps): ReactNode {
  const { whatsapp, email, sample } = useDocument(contacts);
  const chat = number ? `+${number}` : whatsapp;
  if (!chat && (sample || !email))
    return (
      <a href="/#contato" className={`${buttonClass()} w-full`}>
        <Mail aria-hidden className="size-4.5 shrink-0" />
        Escrever pelo site
      </a>
    );
  const Icon = chat ? MessageCircle : Mail;
  const ofCompany = chat ? 'WhatsApp da nossa equipe' : 'Escrever para a nossa equipe';
  return (
    <a
      href={chat ? whatsappLink(chat, message) : mailLink(email)}
      target="_blank"
      rel="noreferrer"
      className={`${buttonClass()} w-full`}
    >
      <Icon aria-hidden className="size-4.5 shrink-0" />
      {number ? 'Conversar pelo WhatsApp' : ofCompany}
    </a>
  );
}

function initialsOf(name: string): string {
  const letters = name.split(/\s+/).map(([first = '']) => first);
  return [letters[0], letters.length > 1 ? letters.at(-1) : ''].join('').toUpperCase();
}

export function ConsultantCard({ candidate }: { candidate: Candidate }): ReactNode {
  const { text: brand } = useDocument(logo);
  const { name, whatsapp } = candidate.consultant ?? {};
  const message = [
    name && whatsapp ? `Olá, ${firstName(name)}!` : 'Olá!',
    candidate.name && `Aqui é ${candidate.name}.`,
    name && !whatsapp && `Gostaria de falar com ${name}.`,
  ];
  return (
    <Card title="Quem atende você">
      <div className="grid grid-cols-1 gap-4">
        <div className="flex items-center gap-3">
          <span
            aria-hidden
            className="grid size-13 shrink-0 place-items-center rounded-full bg-brand-soft font-heading text-lg font-bold text-brand-strong"
          >
            {name ? initialsOf(name) : <UsersRound className="size-6" />}
          </span>
          <p className="min-w-0 text-sm text-muted">
            <strong className="block text-base font-semibold text-heading">
              {name ?? 'Nossa equipe'}
            </strong>{' '}
            Franquias · {brand}
          </p>
        </div>
        <ContactButton number={whatsapp} message={message.filter(Boolean).join(' ')} />
      </div>
    </Card>
  );
}
