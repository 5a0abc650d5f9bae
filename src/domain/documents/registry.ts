import { logo, socialLinks } from './brand';
import { claims } from './claims';
import { contactForm } from './contact-form';
import { contacts } from './contacts';
import type { AnyDocument } from './document';
import { events } from './events';
import { heroes } from './heroes';
import { media } from './media';
import { models } from './models';
import { privacyNotice } from './privacy-notice';
import { segments } from './segments';
import { colors, typography } from './styles';

/** Every editable document. Public pages import only the ones they read, never this list. */
export const DOCUMENTS: readonly AnyDocument[] = [
  ...Object.values(heroes),
  claims,
  models,
  segments,
  events,
  logo,
  socialLinks,
  contacts,
  media,
  contactForm,
  privacyNotice,
  colors,
  typography,
];

export function findDocument(key: string): AnyDocument | undefined {
  return DOCUMENTS.find((definition) => definition.key === key);
}
