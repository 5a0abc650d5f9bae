import { FileCheck, FileDown, FileText, type LucideIcon, Send } from 'lucide-react';
import type { Activity } from '@/domain/capture/lead';
import { receivedCofs } from '@/domain/cof/progress';
import { dayNumber } from '@/domain/formats/day-numbers';
import { inLanguage, type Language, type Messages } from '@/domain/language';
import type { Labels } from '@/domain/people/labels';
import type { Person } from '@/domain/people/person';
import { textOf } from '@/domain/people/summary';

const messages = {
  sent: { pt: 'Pediu o envio da COF por e-mail', en: 'Asked for the COF to be e-mailed' },
  printed: {
    pt: 'COF liberada, com o e-mail só impresso no servidor',
    en: 'COF released, with its e-mail only printed on the server',
  },
  opened: { pt: 'O lead baixou a COF', en: 'The lead downloaded the COF' },
  received: (name: string, email: string) => ({
    pt: `${name} (${email}) confirmou o recebimento da COF`,
    en: `${name} (${email}) confirmed receiving the COF`,
  }),
  declared: { pt: 'Entrega declarada da COF', en: 'COF declared as delivered on' },
  unproven: {
    pt: 'O servidor não tem a prova deste registro, que não vale como comprovante.',
    en: 'The server has no proof of this entry, so it does not count as a receipt.',
  },
} satisfies Messages;

/** The timeline's line for an activity of the kind `cof`. */
export function describeCof({ data }: Activity, language: Language): [LucideIcon, string] {
  const t = inLanguage(messages, language);
  const lines = new Map<unknown, [LucideIcon, string]>([
    ['sent', [Send, data.mail === 'printed' ? t.printed : t.sent]],
    ['opened', [FileDown, t.opened]],
    ['received', [FileCheck, t.received(textOf(data.name), textOf(data.email))]],
  ]);
  const [icon, what] = lines.get(data.step) ?? [FileText, 'COF'];
  const line = [what, textOf(data.version)].filter(Boolean).join(': ');
  return [icon, data.unproven ? `${line}\n${t.unproven}` : line];
}

/** The labels for one activity's line. They call a delivery declared, unless its day is a receipt's. */
export function withDeclaration(labels: Labels, person: Person, { data }: Activity): Labels {
  const day = dayNumber(data.cofDate);
  if (day === undefined || receivedCofs(person.activities).some((cof) => cof.day === day))
    return labels;
  const declared = messages.declared[labels.language];
  return { ...labels, work: (field) => (field === 'cofDate' ? declared : labels.work(field)) };
}
