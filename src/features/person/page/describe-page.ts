import { CalendarCheck, CalendarClock, Link2, Link2Off, type LucideIcon } from 'lucide-react';
import type { Activity } from '@/domain/capture/lead';
import { inLanguage, type Language, type Message, type Messages } from '@/domain/language';
import type { Labels } from '@/domain/people/labels';
import { textOf } from '@/domain/people/summary';

/** Nobody knows whether a chat's message was sent, and an e-mail's fate is told where the person's mails are. */
const LINK_STEPS = new Map<unknown, Message>([
  [
    'whatsapp',
    { pt: 'Abriu o WhatsApp com o link da página', en: "Opened WhatsApp with the page's link" },
  ],
  [
    'email',
    {
      pt: 'Pediu o envio do link da página por e-mail',
      en: "Asked for the page's link to be e-mailed",
    },
  ],
  ['copied', { pt: 'Copiou o link da página', en: "Copied the page's link" }],
  ['revoked', { pt: 'Revogou o link da página', en: "Revoked the page's link" }],
]);

const messages = {
  link: { pt: 'Link da página', en: "The page's link" },
  confirmed: (when: string) => ({
    pt: `Confirmou a reunião de ${when}`,
    en: `Confirmed the meeting of ${when}`,
  }),
  anotherTime: (when: string) => ({
    pt: `Pediu outro horário para a reunião de ${when}`,
    en: `Asked for another time for the meeting of ${when}`,
  }),
} satisfies Messages;

export function describeLink({ data }: Activity, language: Language): [LucideIcon, string] {
  const text = (LINK_STEPS.get(data.step) ?? messages.link)[language];
  return [data.step === 'revoked' ? Link2Off : Link2, text];
}

export function describeAnswer({ data }: Activity, labels: Labels): [LucideIcon, string] {
  const t = inLanguage(messages, labels.language);
  const when = [labels.value('meetingDate', data.day), textOf(data.time)]
    .filter(Boolean)
    .join(', ');
  if (data.answer === 'confirmed') return [CalendarCheck, t.confirmed(when)];
  return [CalendarClock, t.anotherTime(when) + (data.text ? `\n“${textOf(data.text)}”` : '')];
}
