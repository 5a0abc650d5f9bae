import { describe, expect, test } from 'vitest';
import { contactForm } from '@/domain/content/contact-form';
import { DOCUMENTS } from '@/domain/content/registry';
import { entriesOf } from '@/domain/fields/entries';
import { EMPTY_SNAPSHOT } from '@/domain/sync/snapshot';
import { publicPaths, render } from './server-entry';
import { themeOf } from './theme';

const MARKUP = '<x-typed onclick="1">';

/** Other tests show these at work: they act after a submit, on the stand, or for admins. */
const UNSEEN = [
  /(successMessage|redirectUrl|webhookUrl|slotCapacity)$/,
  /^forms.*\.stand$/,
  /^settings\/media .*name$/,
];

/** The form's message box is off by default, which would hide its texts. */
const START = {
  [contactForm.key]: {
    ...contactForm.defaults,
    fields: contactForm.defaults.fields.map((item) => ({ ...item, enabled: true })),
  },
};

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
      return value.slice(1);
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
  });
  return themeOf(documents) + head + body;
}

const PATHS = publicPaths({});
const FIELDS = DOCUMENTS.flatMap(({ key, fields, defaults }) =>
  entriesOf(fields, START[key] ?? defaults).map((entry) => ({ ...entry, key, defaults })),
).filter(({ field }) => !field.fixed);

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
    storing(ofKind('text', 'longText', 'link', 'image'), (entry) => another(entry, markOf(entry))),
  );
  const before = new Map();
  for (const path of PATHS) before.set(path, await pageOf(path, START));

  let likeliestFirst = PATHS;
  async function changesAPage(entry) {
    const documents = storing([entry], () => another(entry, markOf(entry)));
    for (const path of likeliestFirst) {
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
    if (UNSEEN.some((pattern) => pattern.test(name)) || marked.includes(markOf(entry))) continue;
    // The items of a list share their code, so one stands for all.
    const kind = name.replace(/\.\d+\./g, '.');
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
