import type { StoredDocuments } from '../../sync/snapshot';
import { appIcons } from '../content/brand';
import { eventPage } from '../content/event-page';
import { heroes } from '../content/heroes';
import { homeIntro } from '../content/home-sections';
import { eventDates } from '../events';
import { readFrom } from '../fields/document';
import { ownDocument, pageSearch } from './page-documents';
import type { Page } from './pages';
import { SECTION_TYPES } from './section-types';

/** How a page looks in a search result or a shared link. */
type Listing = typeof pageSearch.defaults;

function fromOpening(stored: StoredDocuments, page: Page): Listing {
  if (page.text) {
    const { title, subtitle } = readFrom(stored, page.text);
    return { title, description: subtitle, image: '' };
  }
  if (page.event) {
    const { subtitle, image } = readFrom(stored, eventPage);
    return { title: page.name, description: `${eventDates(page.event)}. ${subtitle}`, image };
  }
  if (page.segment) {
    const { title, subtitle, image } = readFrom(
      stored,
      ownDocument(page, SECTION_TYPES.segmentHero.document),
    );
    return {
      title: page.campaign ? title : `Franquia para ${page.name.toLowerCase()}`,
      description: subtitle,
      image,
    };
  }
  const { title, subtitle, imageSrc } = readFrom(stored, ownDocument(page, heroes.home));
  const usual = page.model
    ? `Franquia ${page.name}: ${title}`
    : readFrom(stored, homeIntro).eyebrow;
  return { title: (!page.campaign && usual) || title, description: subtitle, image: imageSrc };
}

/** Link previews cannot draw SVG, so each piece of hero artwork has a raster twin, in the sample's colours. */
function shareable(picture: string, brand: string): string {
  if (picture && !picture.endsWith('.svg')) return picture;
  const twin = /^\/art\/(hero|fair|model-\w+|segment-\w+)\.svg$/.exec(picture)?.[1];
  return brand || `/share/${twin ?? 'hero'}.png`;
}

export function listingOf(stored: StoredDocuments, page: Page): Listing {
  const [own, usual] = [readFrom(stored, ownDocument(page, pageSearch)), fromOpening(stored, page)];
  return {
    title: own.title || usual.title,
    description: own.description || usual.description,
    image: shareable(own.image || usual.image, readFrom(stored, appIcons).share),
  };
}
