import type { StoredDocuments } from '../../sync/snapshot';
import { type Addressed, formerSlugs } from '../addresses';
import { type Campaign, CAMPAIGN_PREFIX, campaigns } from '../content/campaigns';
import { events, type FairEvent } from '../content/events';
import { privacyPolicy, termsOfUse } from '../content/legal-pages';
import { type FranchiseModel, MODEL_PREFIX, models } from '../content/models';
import { type Segment, SEGMENT_PREFIX, segments } from '../content/segments';
import { notHidden } from '../content/site-fields';
import { type AnyDocument, readFrom } from '../fields/document';
import type { SectionName } from './section-types';

export interface Page {
  /** The `page_id` of its documents. Every fair's page has the same. */
  id: string;
  name: string;
  path: string;
  formerPaths: string[];
  hidden: boolean;
  opening: SectionName;
  /** All that a legal page shows. */
  text?: typeof privacyPolicy;
  /** Its entry among the models, segments or campaigns. */
  listed?: { list: AnyDocument; item: Addressed };
  model?: FranchiseModel;
  segment?: Segment;
  event?: FairEvent;
  campaign?: Campaign;
}

function fixed(id: string, name: string, path: string, opening: SectionName): Page {
  return { id, name, path, opening, formerPaths: [], hidden: false };
}

export const HOME = fixed('home', 'Principal', '/', 'homeHero');
export const PRIVACY = {
  ...fixed('legal', 'Privacidade', '/privacidade', 'legal'),
  text: privacyPolicy,
};
export const TERMS = { ...fixed('legal', 'Termos', '/termos', 'legal'), text: termsOfUse };

function addressed(
  prefix: string,
  item: Addressed & { name: string; hidden?: boolean },
): Omit<Page, 'opening'> {
  const { id, name, slug, hidden = false } = item;
  return {
    id,
    name,
    hidden,
    path: prefix + slug,
    formerPaths: formerSlugs(item).map((former) => prefix + former),
  };
}

export function pageOfEvent(event: FairEvent): Page {
  return { ...addressed('/', event), id: 'event', opening: 'eventHero', event };
}

/** Every page, hidden ones too. */
export function pagesOf(stored: StoredDocuments): Page[] {
  const bases: Page[] = [
    HOME,
    ...readFrom(stored, models).items.map((model): Page => ({
      ...addressed(MODEL_PREFIX, model),
      opening: 'modelHero',
      listed: { list: models, item: model },
      model,
    })),
    ...readFrom(stored, segments).items.map((segment): Page => ({
      ...addressed(SEGMENT_PREFIX, segment),
      id: `segment_${segment.id}`,
      opening: 'segmentHero',
      listed: { list: segments, item: segment },
      segment,
    })),
  ];
  const copies = readFrom(stored, campaigns).items.map((campaign): Page => {
    const base = bases.find(({ id }) => id === campaign.base);
    return {
      ...(base ?? HOME),
      ...addressed(CAMPAIGN_PREFIX, campaign),
      // Without its model or segment it would show another's figures.
      hidden: campaign.hidden || !base,
      listed: { list: campaigns, item: campaign },
      campaign,
    };
  });
  return [...bases, ...copies, ...readFrom(stored, events).items.map(pageOfEvent), PRIVACY, TERMS];
}

/** The page that visitors find at this address: the one that has it now, or else the one that had it. */
export function pageAt(stored: StoredDocuments, path: string): Page | undefined {
  const pages = notHidden(pagesOf(stored));
  return (
    pages.find((page) => page.path === path) ??
    pages.find(({ formerPaths }) => formerPaths.includes(path))
  );
}

/** Every page that is prerendered and listed in the sitemap. */
export function publicPaths(stored: StoredDocuments): string[] {
  return [...new Set(notHidden(pagesOf(stored)).map(({ path }) => path))];
}

/** Each former address, with where it leads now. */
export function redirectsOf(stored: StoredDocuments): Map<string, string> {
  const pages = notHidden(pagesOf(stored));
  const redirects = new Map(
    pages
      .toReversed()
      .flatMap(({ path, formerPaths }) => formerPaths.map((former) => [former, path])),
  );
  for (const { path } of pages) redirects.delete(path);
  return redirects;
}
