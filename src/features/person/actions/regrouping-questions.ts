import { contactsDiffer, hasHadLink, writtenPhone } from '@/domain/candidate/link-contacts';
import { keeperOf, signersOf } from '@/domain/cof/signers';
import type { JsonObject } from '@/domain/formats/json';
import { inLanguage, type Language, type Messages } from '@/domain/language';
import { byArrival, type Person } from '@/domain/people/person';
import { contactOf } from '@/domain/people/summary';
import { correctedData } from '@/domain/pipeline/work';

const messages = {
  stays: (who: string) => ({
    pt: `Os dois têm contatos diferentes. Ficam o nome e os contatos do mais antigo: ${who}.`,
    en: `Their contacts differ. The older one's name and contacts stay: ${who}.`,
  }),
  linksEnd: {
    pt: 'Os links de página dos dois deixam de abrir, e uma COF ainda não confirmada terá de ser enviada de novo.',
    en: "Both pages' links stop opening, and a COF that has yet to be confirmed will have to be sent again.",
  },
  receiptGoes: (signer: string, who: string) => ({
    pt: `O comprovante da COF confirmado por ${signer} fica com ${who}.`,
    en: `The COF's receipt that ${signer} confirmed goes to ${who}.`,
  }),
} satisfies Messages;

function describe(data: JsonObject): string {
  const { name, phone, email } = contactOf(data);
  return [name, phone && writtenPhone(phone), email].filter(Boolean).join(', ');
}

/** What to know before joining two people. It is nothing if their contacts are the same. */
export function joinWarnings(one: Person, other: Person, language: Language): string[] {
  const t = inLanguage(messages, language);
  if (!contactsDiffer(correctedData(one), correctedData(other))) return [];
  const stays = t.stays(describe(correctedData(byArrival(one, other) < 0 ? one : other)));
  return [one, other].some(hasHadLink) ? [stays, t.linksEnd] : [stays];
}

/** Where each receipt goes if these leads are split off. */
export function splitWarnings(person: Person, leaving: string[], language: Language): string[] {
  const t = inLanguage(messages, language);
  const warnings = signersOf(person).map((signer) =>
    t.receiptGoes(
      `${signer.name} (${signer.email})`,
      describe(keeperOf(person, leaving, signer)?.data ?? {}),
    ),
  );
  return [...new Set(warnings)];
}
