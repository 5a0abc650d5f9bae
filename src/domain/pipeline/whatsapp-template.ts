import { isSafeLink, isSitePath } from '../formats/links';
import { firstName } from '../formats/text';
import type { MeetingPlan } from './meetings';

/** Only an invitation has the last two. */
export type Blanks = Partial<
  Record<'nome' | 'vendedor' | 'marca' | 'modelo' | 'quando' | 'onde', string>
>;

/** A blank with no value takes the space or comma before it along, so that the sentence still reads. */
export function fillTemplate(template: string, blanks: Blanks): string {
  const { nome = '', vendedor = '' } = blanks;
  const values = { ...blanks, nome: firstName(nome), vendedor: firstName(vendedor) };
  return template.replace(
    /(,? ?)\{(nome|vendedor|marca|modelo|quando|onde)\}/gi,
    (_blank, before: string, name: string) => {
      const value = values[name.toLowerCase() as keyof Blanks];
      return value ? before + value : '';
    },
  );
}

/** Whether a meeting's place is an `http(s)` address, and nothing more. */
export function isCallLink(place: string): boolean {
  return isSafeLink(place) && !isSitePath(place);
}

/** In Portuguese whatever the panel's language, because the person reads it. */
export function invitationBlanks({ day, time, place }: MeetingPlan): Blanks {
  const date = new Date(day).toLocaleDateString('pt-BR', {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  return {
    quando: time ? `${date}, às ${time} (horário de Brasília)` : date,
    onde: place && `${isCallLink(place) ? 'Link' : 'Local'}: ${place}`,
  };
}
