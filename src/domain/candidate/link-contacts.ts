import type { Lead } from '../capture/lead';
import { brazilianPhone } from '../formats/phone-digits';
import { leadsOf, type Person } from '../people/person';
import { contactOf, textOf } from '../people/summary';
import { correctedData } from '../pipeline/work';

/** `digits` are as `phoneDigits` gives them. */
export function writtenPhone(digits: string): string {
  return brazilianPhone(digits) ?? `+${digits}`;
}

/** Whether this device shows the contacts that the server has. It does not while a correction is on its way, in either direction. */
export function hasContacts(person: Person, held: { phone: string; email: string }): boolean {
  const { phone, email } = correctedData(person);
  return textOf(phone) === held.phone && textOf(email) === held.email;
}

/** The phones and e-mails that their other leads gave in place of the record's. Either side may be a stranger's. */
export function rivalContacts(person: Person): string[] {
  const [record, ...others] = leadsOf<Lead>(person).map((lead) => contactOf(correctedData(lead)));
  const rivals = others.flatMap(({ phone, email }) => [
    phone && phone !== record?.phone ? writtenPhone(phone) : '',
    email === record?.email ? '' : email,
  ]);
  return [...new Set(rivals)].filter(Boolean);
}
