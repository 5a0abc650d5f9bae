import { whatsappLink } from '@/domain/formats/links';
import type { PersonSummary } from '@/domain/people/summary';
import { modelOf } from '@/domain/pipeline/deal';
import { type Blanks, fillTemplate } from '@/domain/pipeline/whatsapp-template';
import { logo } from '@/domain/site/content/brand';
import { models } from '@/domain/site/content/models';
import { useMe } from '@/store/account/signed-in';
import { useDocument } from '@/store/documents/use-document';

/** A country code and an area code take more digits than this. */
const LOCAL_DIGITS = 9;

export function isInternational(phone: string): boolean {
  return phone.length > LOCAL_DIGITS;
}

/** Gives the link to a chat with a message ready to send, or undefined if their number lacks its area code. */
export function useWhatsappLink(
  person: PersonSummary,
): (template: string, more?: Blanks) => string | undefined {
  const blanks = {
    nome: person.name,
    modelo: useDocument(models).items.find(({ id }) => id === modelOf(person))?.name,
    vendedor: useMe().name,
    marca: useDocument(logo).text,
  };
  return (template, more) =>
    isInternational(person.phone)
      ? whatsappLink(`+${person.phone}`, fillTemplate(template, { ...blanks, ...more }))
      : undefined;
}
