import { randomUUID } from 'node:crypto';
import { campaigns } from '../../src/domain/site/content/campaigns';
import { media } from '../../src/domain/site/content/media';
import { models } from '../../src/domain/site/content/models';
import { findDocument } from '../../src/domain/site/content/registry';
import { segments } from '../../src/domain/site/content/segments';
import { readFrom } from '../../src/domain/site/fields/document';
import { addSection, campaignFrom, duplicatePage } from '../../src/domain/site/pages/copying';
import { emptyLayout } from '../../src/domain/site/pages/layouts';
import { ownDocument } from '../../src/domain/site/pages/page-documents';
import { HOME, pagesOf } from '../../src/domain/site/pages/pages';
import { publishAll } from './site-documents';

export const MARKER = 'reservadissimo';

const PUBLIC_PREFIX = '/storage/v1/object/public/media/';
const PICTURE = `${MARKER}.png`;

/** `values` with `mark` in each text, picture and address whose field matches `names`. */
export function marked(fields, values, mark = MARKER, names = /^/) {
  const change = (field, value) =>
    ({
      text: () => mark,
      longText: () => mark,
      slug: () => `${mark}-${value}`,
      link: () => `https://example.com/${mark}`,
      image: () => `${PUBLIC_PREFIX}${mark}.png`,
      list: () => value.map((item) => marked(field.item, item, mark)),
    })[field.kind]?.() ?? value;
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      fields[name] && names.test(name) ? change(fields[name], value) : value,
    ]),
  );
}

/** A site with a new and a default one of everything hidden. All of that is marked, and nothing else is. */
function siteWithSecrets() {
  const site = {};
  const page = (id) => pagesOf(site).find((other) => other.id === id);
  const add = ([id, written]) => (Object.assign(site, written), id);
  const mark = (key) => {
    const definition = findDocument(key);
    site[key] = marked(definition.fields, readFrom(site, definition));
  };
  function hidePage(list, id) {
    const { item } = page(id).listed;
    const hidden = { ...marked(list.fields.items.item, item), hidden: true, formerSlugs: [MARKER] };
    if (item.tag) hidden.tag = MARKER;
    const { items } = readFrom(site, list);
    site[list.key] = { items: items.map((other) => (other.id === item.id ? hidden : other)) };
    for (const key of Object.keys(site)) if (key.startsWith(`content/${id}/`)) mark(key);
  }

  add(campaignFrom(site, HOME, 'No ar'));
  hidePage(campaigns, add(campaignFrom(site, HOME, 'Oculta')));
  hidePage(models, add(duplicatePage(site, page('office'), 'Oculto')));
  hidePage(segments, add(duplicatePage(site, page('segment_eletro'), 'Oculto')));
  for (const key of ['prime/hero', 'prime/details', 'prime/call_center', 'segment_eletro/page'])
    mark(`content/${key}`);
  hidePage(models, 'prime');
  hidePage(segments, 'segment_eletro');

  const hiddenSections = [add(addSection(site, HOME, 'faq')), 'content/home/testimonials'];
  const layout = ownDocument(HOME, emptyLayout);
  site[layout.key] = {
    sections: readFrom(site, layout).sections.map((section) => ({
      ...section,
      hidden: hiddenSections.includes(section.key),
    })),
  };
  // The last two belong to a section and a campaign that were removed.
  for (const key of [...hiddenSections, 'content/home/about-gone', 'content/campaign_gone/hero'])
    mark(key);

  site['content/home/hero'] = { imageSrc: `${PUBLIC_PREFIX}fachada.png` };
  site[media.key] = {
    items: [
      { id: 'shown', name: MARKER, url: `${PUBLIC_PREFIX}fachada.png`, alt: 'A fachada da loja' },
      { id: 'hidden', name: MARKER, url: PUBLIC_PREFIX + PICTURE, alt: MARKER },
      { id: 'unused', name: MARKER, url: `${PUBLIC_PREFIX}${MARKER}-2.png`, alt: MARKER },
    ],
  };
  return site;
}

/** Stores that site, a draft and an upload. Gives the site's documents. */
export async function seedUnpublished(backend) {
  const site = siteWithSecrets();
  await publishAll(backend, site);
  const values = { title: MARKER, imageSrc: PUBLIC_PREFIX + PICTURE };
  await backend.query('select private.write_draft($1, $2)', [
    `drafts/${randomUUID()}`,
    { changes: { 'content/home/hero': { key: 'content/home/hero', seen: {}, values } } },
  ]);
  const { error } = await backend
    .client(backend.keys.secret)
    .storage.from('media')
    .upload(PICTURE, new Blob(['png'], { type: 'image/png' }));
  if (error) throw error;
  return site;
}
