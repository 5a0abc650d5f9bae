import { v4 as newId } from 'uuid';
import type { JsonObject } from '../../formats/json';
import type { StoredDocuments } from '../../sync/snapshot';
import { type Addressed, freeSlug } from '../addresses';
import { campaigns } from '../content/campaigns';
import { campaignForm, contactForm } from '../content/contact-form';
import { type AnyDocument, readFrom } from '../fields/document';
import { itemsOf } from '../fields/entries';
import { asSlug } from '../fields/typed-input';
import { emptyLayout } from './layouts';
import { ownDocument, patternName } from './page-documents';
import type { Page } from './pages';
import { partsOfSection } from './parts';
import { SECTION_TYPES, type SectionName } from './section-types';
import { sectionsOf } from './sections';

// Each of these gives the values to write, by document.

const shortId = (): string => newId().slice(-10);

/** The address, the menus and the badge already say "modelo". */
const bareName = (name: string): string => name.replace(/^modelo\s+/i, '');

/** It leaves room for the number that tells two alike apart. */
function slugOf(name: string, others: readonly Addressed[]): string {
  const slug = asSlug(name)
    .replace(/[^a-z\d-]/g, '')
    .slice(0, 56)
    .replace(/^-+|-+$/g, '');
  return freeSlug(others, slug || 'pagina');
}

/** A section that the page shares with others stays shared, unless `everything` is copied. */
function copySections(
  stored: StoredDocuments,
  page: Page,
  id: string,
  everything: boolean,
): StoredDocuments {
  const written: StoredDocuments = {};
  const copy = (definition: AnyDocument): string => {
    if (!everything && !definition.key.startsWith(`content/${page.id}/`)) return definition.key;
    const key = `content/${id}/${definition.key.split('/')[2]}`;
    written[key] = readFrom(stored, definition);
    return key;
  };
  const [, ...sections] = sectionsOf(stored, page).map((section) => {
    const [key = ''] = partsOfSection(section, page).map(({ definition }) => copy(definition));
    return { id: section.id, type: section.type, key, hidden: section.hidden };
  });
  return { ...written, [ownDocument({ id }, emptyLayout).key]: { sections } };
}

/**
 * A copy's texts, with its own name where they gave the original's. A name may be a common word too,
 * as in "Loja de rua", so only these ways of introducing one count.
 */
function renamed(written: StoredDocuments, from: string, to: string): StoredDocuments {
  const mentions = (name: string): string[] => [
    ...['Modelo', 'modelo', 'operação', 'franquia'].map((word) => `${word} ${bareName(name)}`),
    `Para ${name.toLowerCase()}`,
  ];
  const rename = (text: string): string =>
    mentions(from).reduce((held, old, at) => held.split(old).join(mentions(to)[at]), text);
  return JSON.parse(
    JSON.stringify(written, (_field, held: unknown) =>
      typeof held === 'string' ? rename(held) : held,
    ),
  );
}

/** Another model or segment like this one, listed after it. */
export function duplicatePage(
  stored: StoredDocuments,
  page: Page,
  name: string,
): [id: string, written: StoredDocuments] {
  const { list, item } = page.listed!;
  const items = itemsOf(readFrom(stored, list).items) as (JsonObject & Addressed)[];
  const { formerSlugs: _former, path: _path, ...values } = item as JsonObject;
  const id = `${page.model ? 'model' : 'segment'}_${shortId()}`;
  const copy = {
    ...values,
    ...(page.model ? { id, highlight: false } : { id: id.replace('segment_', '') }),
    name,
    base: page.id,
    slug: slugOf(bareName(name), items),
  };
  const after = items.findIndex((other) => other.id === item.id) + 1;
  return [
    id,
    {
      ...renamed(copySections(stored, page, id, false), page.name, name),
      [list.key]: { items: items.toSpliced(after, 0, copy) },
    },
  ];
}

/** A campaign shares no text with its original, so that editing it changes no other page. */
export function campaignFrom(
  stored: StoredDocuments,
  page: Page,
  name: string,
): [id: string, written: StoredDocuments] {
  const { items } = readFrom(stored, campaigns);
  const id = `campaign_${shortId()}`;
  const slug = slugOf(name, items);
  const campaign = {
    id,
    name,
    slug,
    hidden: false,
    tag: `${slug}-${id.slice(-6)}`,
    base: page.campaign?.base ?? page.id,
  };
  const form = readFrom(
    stored,
    page.campaign ? ownDocument(page, campaignForm) : (contactForm as AnyDocument),
  );
  const formValues = Object.keys(campaignForm.fields).map((field) => [field, form[field]]);
  return [
    id,
    {
      ...copySections(stored, page, id, true),
      [ownDocument({ id }, campaignForm).key]: Object.fromEntries(formValues),
      [campaigns.key]: { items: [campaign, ...items] },
    },
  ];
}

/** A section with a document of its own. It goes above the form if that ends the page. */
export function addSection(
  stored: StoredDocuments,
  page: Page,
  type: SectionName,
): [key: string, written: StoredDocuments] {
  const pattern: AnyDocument = SECTION_TYPES[type].document;
  const layout = ownDocument(page, emptyLayout);
  const { sections } = readFrom(stored, layout);
  const id = shortId();
  const key = `content/${page.id}/${patternName(pattern.key)}-${id}`;
  const last = sections.at(-1)?.type;
  const at = last === 'contact' || last === 'booking' ? -1 : sections.length;
  return [
    key,
    {
      [key]: readFrom(stored, pattern),
      [layout.key]: { sections: sections.toSpliced(at, 0, { id, type, key, hidden: false }) },
    },
  ];
}
