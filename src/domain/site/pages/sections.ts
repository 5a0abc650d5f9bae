import type { JsonObject } from '../../formats/json';
import type { StoredDocuments } from '../../sync/snapshot';
import { segments } from '../content/segments';
import { notHidden } from '../content/site-fields';
import { type AnyDocument, readFrom } from '../fields/document';
import { itemsOf } from '../fields/entries';
import { emptyLayout } from './layouts';
import { documentLike, ownDocument } from './page-documents';
import type { Page } from './pages';
import { type Ground, isSectionName, SECTION_TYPES, type SectionName } from './section-types';

export interface Section {
  id: string;
  type: SectionName;
  document: AnyDocument;
  hidden: boolean;
}

export interface ShownSection extends Section {
  content: JsonObject;
  ground: Ground;
  /** Of two sections with one anchor, the first has it. */
  anchor?: string;
}

export function fitsPage(type: SectionName, page: Page): boolean {
  const { role, needs } = SECTION_TYPES[type];
  return !role && (!needs || needs in page);
}

/** A page's opening, then its layout. Whatever is stored, it has its form, once and never hidden. */
export function sectionsOf(stored: StoredDocuments, page: Page): Section[] {
  const section = (id: string, type: SectionName, key: string, hidden = false): Section => ({
    id,
    type,
    document: documentLike<AnyDocument>(SECTION_TYPES[type].document, key),
    hidden,
  });
  const { key } = page.text ?? ownDocument(page, SECTION_TYPES[page.opening].document);
  const opening = section('opening', page.opening, key);
  if (page.text) return [opening];

  const form = page.event ? 'booking' : 'contact';
  const items = [
    ...readFrom(stored, ownDocument(page, emptyLayout)).sections,
    { id: form, type: form, key: '', hidden: false },
  ];
  const formItem = items.find(({ type }) => type === form);
  const rest = items.flatMap((item) => {
    if (item === formItem) return section(item.id, form, String(item.key));
    const { id, type, hidden } = item;
    return isSectionName(type) && fitsPage(type, page)
      ? section(id, type, String(item.key), hidden)
      : [];
  });
  return [opening, ...rest];
}

/** A heading over nothing helps nobody, so such a section is left out. */
export function isEmpty(stored: StoredDocuments, { type, document }: Section): boolean {
  if (type === 'segments') return notHidden(readFrom(stored, segments).items).length === 0;
  return (
    Boolean(SECTION_TYPES[type].isList) && itemsOf(readFrom(stored, document).items).length === 0
  );
}

/** What a visitor sees of a page. In any order, neighbours have different grounds. */
export function shownSections(stored: StoredDocuments, page: Page): ShownSection[] {
  const shown: ShownSection[] = [];
  for (const section of notHidden(sectionsOf(stored, page))) {
    if (isEmpty(stored, section)) continue;
    const { grounds, anchor } = SECTION_TYPES[section.type];
    const above = shown.at(-1)?.ground.replace('backdrop', 'ink');
    shown.push({
      ...section,
      content: readFrom(stored, section.document),
      ground: grounds.find((ground) => ground !== above) ?? 'soft',
      anchor: shown.some((other) => other.anchor === anchor) ? undefined : anchor,
    });
  }
  return shown;
}
