import type { LeadData } from '../capture/lead';
import { tidyEmail, tidyText } from '../formats/text';
import type { ContactField } from '../pipeline/work';

export type Contact = Record<ContactField, string>;

export const BLANK: Contact = { name: '', phone: '', email: '', city: '', state: '' };

export function tidyContact({ name, phone, email, city, state }: Contact): Contact {
  return {
    name: tidyText(name),
    phone: tidyText(phone),
    email: tidyEmail(email),
    city: tidyText(city),
    state,
  };
}

/** The phone library is large, and a lead is whole without it. */
export function withPhone(data: LeadData): Promise<LeadData> {
  return import('../formats/phone').then(
    ({ withE164 }) => withE164(data),
    () => data,
  );
}

export function dataOf(contact: Contact): Promise<LeadData> {
  return withPhone(Object.fromEntries(Object.entries(contact).filter(([, value]) => value)));
}
