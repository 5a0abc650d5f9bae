import { hasHadLink, hasLostLink } from '@/domain/candidate/link-contacts';
import { lastSending } from '@/domain/cof/progress';
import type { Language } from '@/domain/language';
import type { Person } from '@/domain/people/person';
import { pageMessages } from './messages';

/** What changing this person's phone or e-mail would end, if anything. */
export function correctionWarning(person: Person, language: Language): string | undefined {
  if (!hasHadLink(person) || hasLostLink(person)) return undefined;
  const sending = lastSending(person.activities);
  const link = pageMessages.endsLink[language];
  return sending && !sending.received ? `${link} ${pageMessages.endsCof[language]}` : link;
}
