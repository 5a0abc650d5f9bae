import { describe, expect, test } from 'vitest';
import { bookingForm } from '@/domain/site/content/booking-form';
import { contactForm } from '@/domain/site/content/contact-form';
import { contacts } from '@/domain/site/content/contacts';
import { events } from '@/domain/site/content/events';
import { documentsOf } from '@/domain/site/content/registry';
import { readFrom } from '@/domain/site/fields/document';
import { entriesOf } from '@/domain/site/fields/entries';
import { campaignFrom } from '@/domain/site/pages/copying';
import { pageAt, pagesOf } from '@/domain/site/pages/pages';
import { EMPTY_SNAPSHOT } from '@/domain/sync/snapshot';
import { brandingOf } from './branding';
import { publicPaths, render } from './server-entry';

const MARKUP = '<x-typed onclick="1">';

/** Other tests show these at work: they act after a submit, on the stand, in the head or for admins. */
const UNSEEN = [
  /(successMessage|redirectUrl|webhookUrl|slotCapacity|noLoans|onLight)$/,
  /^forms.*\.(stand|onStand)$/,
  /^settings\/media .*name$/,
  /^settings\/icons (small|large|padded)$/,
  /^(settings\/confirmation|content\/wording\/kiosk) /,
  // The editor offers no way to hide a form, and a campaign's name is for the team.
  /\.(contact|booking)\.hidden$/,
  /^content\/campaigns.*name$/,
];

const questions = [{ id: 'q', label: 'Qual?', type: 'choice', options: 'A\nB', required: true }];
const everyField = contactForm.defaults.fields.map((item) => ({ ...item, enabled: true }));
const [fair] = events.defaults.items;

/** A site that shows whatever the default one leaves out. */
const SITE = {
  [contactForm.key]: { fields: everyField, questions },
  [bookingForm.key]: { questions },
  [contacts.key]: { whatsapp: '(11) 90000-0002' },
  [events.key]: { items: [{ ...fair, id: 'closed', slug: 'fechada', bookingsOpen: false }, fair] },
};
const withCampaign = {
  ...SITE,
  ...campaignFrom(SITE, pageAt(SITE, '/'), 'Verão')[1],
};
const START = Object.fromEntries(
  documentsOf(withCampaign).map((definition) => [
    definition.key,
    readFrom(withCampaign, definition),
  ]),
);

function withValue(values, [step, ...rest], value) {
  if (step === undefined) return value;
  return Array.isArray(values)
    ? values.map((item) => (String(item.id) === step ? withValue(item, rest, value) : item))
    : { ...values, [step]: withValue(values[step], rest, value) };
}

/** Another value that the field accepts. Texts and addresses carry a mark to look for. */
function another({ field, value }, mark) {
  switch (field.kind) {
    case 'text':
    case 'longText':
      return `${mark}${MARKUP}`.slice(0, field.maxLength);
    case 'link':
    case 'image':
      return `https://example.com/${mark}`;
    case 'email':
      return `${mark}@example.com`;
    case 'choice':
      return Object.keys(field.options).find((option) => option !== value);
    case 'list':
      return field.keepsDefaults ? value.toReversed() : value.slice(1);
    case 'toggle':
      return !value;
    case 'money':
    case 'integer':
      return value === 0 ? 1 : value - 1;
    default:
      return {
        phone: '(11) 90000-0001',
        color: '#123456',
        font: 'Lora',
        slug: 'outro',
        cnpj: '12.ABC.345/01DE-35',
        googleTag: 'G-AB12CD34EF',
        metaPixel: '123456789012345',
        date: '2031-01-01',
        time: '15:30',
      }[field.kind];
  }
}

async function pageOf(path, documents) {
  const { head, body } = await render(path, {
    origin: 'https://example.com',
    published: { ...EMPTY_SNAPSHOT, documents },
    isCurrent: true,
  });
  return brandingOf(documents).css + head + body;
}

const PATHS = [...publicPaths(START), '/404'];
const FIELDS = documentsOf(START)
  .flatMap(({ key, fields, defaults }) =>
    entriesOf(fields, START[key] ?? defaults).map((entry) => ({ ...entry, key, defaults })),
  )
  .filter(({ field }) => !field.fixed);

function storing(entries, valueOf) {
  const documents = { ...START };
  for (const entry of entries) {
    const { key, defaults, path } = entry;
    documents[key] = withValue(documents[key] ?? defaults, path.split('.'), valueOf(entry));
  }
  return documents;
}

const wholeSite = async (documents) =>
  (await Promise.all(PATHS.map((path) => pageOf(path, documents)))).join('');

const ofKind = (...kinds) => FIELDS.filter(({ field }) => kinds.includes(field.kind));
const markOf = (entry) => `m${FIELDS.indexOf(entry)}m`;

test('every editable field changes the public site', async () => {
  // One render settles every field that can carry a mark. The others are changed one at a time.
  const marked = await wholeSite(
    storing(
      ofKind('text', 'longText', 'link', 'image').filter(({ key }) => !key.endsWith('/search')),
      (entry) => another(entry, markOf(entry)),
    ),
  );
  const before = new Map();
  for (const path of PATHS) before.set(path, await pageOf(path, START));

  let likeliestFirst = PATHS;
  async function changesAPage(entry) {
    const documents = storing([entry], () => another(entry, markOf(entry)));
    const own = pagesOf(START).filter(({ id }) => entry.key.includes(`/${id}/`));
    for (const path of new Set([...own.map((page) => page.path), ...likeliestFirst])) {
      if ((await pageOf(path, documents)) === before.get(path)) continue;
      likeliestFirst = [...new Set([path, ...likeliestFirst])];
      return true;
    }
    return false;
  }

  const idle = [];
  const proved = new Set();
  for (const entry of FIELDS) {
    const name = `${entry.key} ${entry.path}`;
    // A fair that is closed shows no banner or form, and the open one stands for it.
    if (entry.path.startsWith('items.closed.')) continue;
    if (UNSEEN.some((pattern) => pattern.test(name)) || marked.includes(markOf(entry))) continue;
    // The items of a list share their code, so one stands for all.
    const kind = name.replace(/\.\d+\./g, '.').replace(/\w+\/layout/, 'layout');
    if (proved.has(kind)) continue;
    if (await changesAPage(entry)) proved.add(kind);
    else idle.push(name);
  }
  expect(idle).toEqual([]);
});

describe('whatever is stored', () => {
  test('markup in any text stays text', async () => {
    const site = await wholeSite(storing(ofKind('text', 'longText'), () => `</script>${MARKUP}`));
    expect(site).toContain('&lt;x-typed');
    expect(site.match(/.{0,80}<x-typed/g)).toBeNull();
  });

  test('a script link or CSS in any other field never reaches the page', async () => {
    const others = FIELDS.filter(({ field }) => !['text', 'longText', 'list'].includes(field.kind));
    const site = await wholeSite(storing(others, () => 'javascript:typed();}body{typed:1'));
    expect(site).toContain('--brand:#0ea5e9');
    expect(site.match(/.{0,80}(javascript:|typed)/g)).toBeNull();
  });
});
