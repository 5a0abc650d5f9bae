import { campaignForm } from '../content/contact-form';
import { eventPage } from '../content/event-page';
import { heroes } from '../content/heroes';
import { homeIntro } from '../content/home-sections';
import { termsOfUse } from '../content/legal-pages';
import { modelPages } from '../content/model-pages';
import { segmentPages } from '../content/segment-pages';
import { type AnyDocument, defineDocument, type DocumentKey } from '../fields/document';
import { field } from '../fields/fields';
import { DEFAULT_LAYOUTS, emptyLayout } from './layouts';
import { SECTION_TYPES } from './section-types';

const FROM_HERO = {
  pt: 'Vazio, vem da abertura da página.',
  en: "Left empty, it comes from the page's hero.",
};

export const pageSearch = defineDocument({
  key: 'content/page/search',
  title: { pt: 'Busca e compartilhamento', en: 'Search and sharing' },
  fields: {
    title: field.text({
      label: { pt: 'Título na busca', en: 'Search title' },
      maxLength: 120,
      hint: FROM_HERO,
    }),
    description: field.longText({
      label: { pt: 'Descrição na busca', en: 'Search description' },
      maxLength: 300,
    }),
    image: field.image({ label: { pt: 'Imagem ao compartilhar', en: 'Share picture' } }),
  },
  defaults: { title: '', description: '', image: '' },
});

const SECTION_PATTERNS = Object.values(SECTION_TYPES).map(({ document }): AnyDocument => document);

/** The pages' documents that come with their own defaults. */
export const DEFAULT_PAGE_DOCUMENTS: readonly AnyDocument[] = [
  ...new Set([
    ...Object.values(heroes),
    homeIntro,
    ...Object.values(modelPages),
    ...Object.values(segmentPages),
    ...SECTION_PATTERNS,
    termsOfUse,
    ...DEFAULT_LAYOUTS,
  ]),
];

/** The last part of a key names its pattern: `faq`, or `faq-1a2b3c4d` for a section that was added. */
export function patternName(key: string): string | undefined {
  return /^content\/\w{1,60}\/([a-z_]+)(?:-\w{1,20})?$/.exec(key)?.[1];
}

const PATTERNS = new Map(
  [...SECTION_PATTERNS, homeIntro, emptyLayout, pageSearch, campaignForm]
    .filter((pattern) => pattern !== eventPage)
    .map((pattern) => [patternName(pattern.key), pattern]),
);

/** It grows, so that one key always gives one object. */
const known = new Map<string, AnyDocument>(
  DEFAULT_PAGE_DOCUMENTS.map((definition) => [definition.key, definition]),
);

/** The key alone gives the definition, so a page's document can be merged and read without its page. */
export function findPageDocument(key: string): AnyDocument | undefined {
  const pattern = PATTERNS.get(patternName(key));
  if (pattern && !known.has(key)) known.set(key, { ...pattern, key: key as DocumentKey });
  return known.get(key);
}

/** The document at `key` if it is of that pattern, or else the pattern itself. */
export function documentLike<Pattern extends AnyDocument>(pattern: Pattern, key: string): Pattern {
  const found = findPageDocument(key);
  return found?.fields === pattern.fields ? (found as Pattern) : pattern;
}

/** A page's own document of that pattern. */
export function ownDocument<Pattern extends AnyDocument>(
  { id }: { id: string },
  pattern: Pattern,
): Pattern {
  return documentLike(pattern, `content/${id}/${patternName(pattern.key)}`);
}
