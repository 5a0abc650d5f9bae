import type { AnyDocument } from '../fields/document';
import { logo, socialLinks } from './brand';
import { claims } from './claims';
import { contactForm } from './contact-form';
import { contacts } from './contacts';
import { eventPage } from './event-page';
import { events } from './events';
import { faq } from './faq';
import { heroes } from './heroes';
import {
  about,
  benefits,
  contactSection,
  homeIntro,
  modelsSection,
  products,
  segmentsSection,
  steps,
} from './home-sections';
import { privacyPolicy, termsOfUse } from './legal-pages';
import { media } from './media';
import { callCenter, modelPages } from './model-pages';
import { models } from './models';
import { privacyNotice } from './privacy-notice';
import { awards, partners } from './recognition';
import { segmentPages } from './segment-pages';
import { segments } from './segments';
import { measurement, seal, siteFrame } from './site-frame';
import { colors, typography } from './styles';
import { testimonials, videoTestimonials } from './testimonials';

/** Every editable document. Public pages import only the ones they read, never this list. */
export const DOCUMENTS: readonly AnyDocument[] = [
  ...Object.values(heroes),
  homeIntro,
  claims,
  products,
  modelsSection,
  benefits,
  steps,
  segmentsSection,
  testimonials,
  videoTestimonials,
  about,
  partners,
  awards,
  faq,
  contactSection,
  models,
  ...Object.values(modelPages),
  callCenter,
  segments,
  ...Object.values(segmentPages),
  events,
  eventPage,
  privacyPolicy,
  termsOfUse,
  logo,
  socialLinks,
  contacts,
  siteFrame,
  seal,
  measurement,
  media,
  contactForm,
  privacyNotice,
  colors,
  typography,
];

export function findDocument(key: string): AnyDocument | undefined {
  return DOCUMENTS.find((definition) => definition.key === key);
}
