import type { Message } from '../../language';
import type { StoredDocuments } from '../../sync/snapshot';
import type { AnyDocument } from '../fields/document';
import { DEFAULT_PAGE_DOCUMENTS, findPageDocument } from '../pages/page-documents';
import { type Page, pageOfEvent, pagesOf } from '../pages/pages';
import { partsOfPage } from '../pages/parts';
import { bookingForm } from './booking-form';
import { appIcons, company, logo, socialLinks } from './brand';
import { campaigns } from './campaigns';
import { claims } from './claims';
import { confirmation } from './confirmation';
import { contactForm } from './contact-form';
import { contacts } from './contacts';
import { events } from './events';
import { media } from './media';
import { models } from './models';
import { privacyNotice } from './privacy-notice';
import { segments } from './segments';
import { measurement, seal, siteFrame } from './site-frame';
import { colors, typography } from './styles';
import {
  captions,
  eventWording,
  kioskWording,
  menuWording,
  modelWording,
  notFoundWording,
  optionWording,
} from './wording';

/** The documents that belong to no one page. Public pages import only the ones they read, never this list. */
const SITE_DOCUMENTS: readonly AnyDocument[] = [
  claims,
  models,
  segments,
  campaigns,
  events,
  logo,
  appIcons,
  company,
  socialLinks,
  contacts,
  siteFrame,
  seal,
  measurement,
  menuWording,
  modelWording,
  captions,
  eventWording,
  notFoundWording,
  kioskWording,
  media,
  contactForm,
  bookingForm,
  optionWording,
  confirmation,
  privacyNotice,
  colors,
  typography,
];

export function findDocument(key: string): AnyDocument | undefined {
  return SITE_DOCUMENTS.find((definition) => definition.key === key) ?? findPageDocument(key);
}

function titleAmong(pages: readonly Page[], { key, title }: AnyDocument): Message {
  const owner = key.startsWith('content/') && key.split('/')[1];
  const page = pages.find(({ id, event, text }) => id === owner && !event && !text);
  return page ? { pt: `${page.name}: ${title.pt}`, en: `${page.name}: ${title.en}` } : title;
}

/** A document's title, after the name of its page. */
export function documentTitle(stored: StoredDocuments, key: string): Message {
  const definition = findDocument(key);
  return definition ? titleAmong(pagesOf(stored), definition) : { pt: key, en: key };
}

/**
 * Every document that this site uses, titled with its page. A removed section's or campaign's stay
 * stored, so that History can bring them back, but are not among these.
 */
export function documentsOf(stored: StoredDocuments): AnyDocument[] {
  // The fairs' layout is in use even while there is no fair.
  const pages = [...pagesOf(stored), ...events.defaults.items.map(pageOfEvent)];
  const used = pages.flatMap((page) =>
    partsOfPage(stored, page).map(({ definition }) => definition),
  );
  return [...new Set([...used, ...DEFAULT_PAGE_DOCUMENTS, ...SITE_DOCUMENTS])].map(
    (definition) => ({
      ...definition,
      title: titleAmong(pages, definition),
    }),
  );
}
