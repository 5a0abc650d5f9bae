import type { StoredDocuments } from '../../sync/snapshot';
import { claims } from '../content/claims';
import { campaignForm } from '../content/contact-form';
import { homeIntro } from '../content/home-sections';
import type { AnyDocument } from '../fields/document';
import { emptyLayout } from './layouts';
import { ownDocument, pageSearch } from './page-documents';
import type { Page } from './pages';
import { SECTION_TYPES } from './section-types';
import { type Section, sectionsOf } from './sections';

/** A document, or one of its fields by path. */
export interface Place {
  key: string;
  path?: string;
}

/** Fields that are edited together: a document's, those of them that match `names`, or those of one of its `items`. */
export interface Part {
  definition: AnyDocument;
  names?: RegExp;
  item?: string;
}

export function holds({ definition, names, item }: Part, place: Place | undefined): boolean {
  if (place?.key !== definition.key) return false;
  const [name, id] = place.path?.split('.') ?? [];
  return item ? id === item : !name || !names || names.test(name);
}

/** An opening also shows fields of a second document. */
export function partsOfSection({ type, document }: Section, page: Page): Part[] {
  const own = { definition: document, names: SECTION_TYPES[type].names };
  if (type === 'homeHero') return [own, { definition: ownDocument(page, homeIntro) }];
  if (type !== 'modelHero') return [own];
  const details = ownDocument(page, SECTION_TYPES.advantages.document);
  return [own, { definition: details, names: /^(badge|button|secondButton)$/ }];
}

/** What a page has besides its entry in a list, its layout and its sections. */
export function extraParts(page: Page): Part[] {
  if (page.event || page.text) return [];
  return [
    ...(page.id === 'home' ? [claims] : []),
    ...(page.campaign ? [ownDocument(page, campaignForm)] : []),
    ownDocument(page, pageSearch),
  ].map((definition) => ({ definition }));
}

export function partsOfPage(stored: StoredDocuments, page: Page): Part[] {
  return [
    ...(page.listed ? [{ definition: page.listed.list, item: page.listed.item.id }] : []),
    ...sectionsOf(stored, page).flatMap((section) => partsOfSection(section, page)),
    ...(page.text ? [] : [{ definition: ownDocument(page, emptyLayout) }]),
    ...extraParts(page),
  ];
}
