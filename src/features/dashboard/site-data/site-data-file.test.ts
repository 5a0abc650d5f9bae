import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeVersionedFile } from '@/domain/formats/versioned-file';
import { logo } from '@/domain/site/content/brand';
import { contactForm } from '@/domain/site/content/contact-form';
import { events } from '@/domain/site/content/events';
import { models } from '@/domain/site/content/models';
import { brokenRules } from '@/domain/site/content/problems';
import { documentsOf, findDocument } from '@/domain/site/content/registry';
import { fromSiteData, SITE_DATA_FILE, toSiteData } from '@/domain/site/content/site-data';
import { readDocument } from '@/domain/site/fields/document';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { placeLabel, readSiteDataFile } from './site-data-file';

const SEEDED = { seed: 2026, numRuns: 60 };
const SAVED_AT = '2026-12-25T12:00:00.000Z';
const EMPTY = { content: {}, styles: {}, forms: {}, settings: {} };

const fileOf = (stored: StoredDocuments) =>
  writeVersionedFile(SITE_DATA_FILE, toSiteData(stored, SAVED_AT));
const shown = (stored: StoredDocuments) =>
  documentsOf({}).map((definition) => readDocument(definition, stored[definition.key]));
const json = (content: object) =>
  new Blob([JSON.stringify({ format: 'vitrine-site-data', version: 1, ...EMPTY, ...content })]);

/** Any JSON in any field of any document, as a script with the secret key could leave it. */
const anySite = fc
  .array(
    fc.tuple(
      fc.constantFrom(...documentsOf({})),
      fc.nat(),
      fc.oneof(fc.string({ unit: 'grapheme' }), fc.nat(), fc.jsonValue({ maxDepth: 2 })),
    ),
    { minLength: 20, maxLength: 60 },
  )
  .map((changes): StoredDocuments => {
    const pairs = changes.map(([{ key, fields }, at, value]) => {
      const names = Object.keys(fields);
      return [key, { [names[at % names.length] ?? '']: value }];
    });
    const sound = pairs.filter(
      ([key, values]) =>
        brokenRules(findDocument(key), readDocument(findDocument(key), values)).length === 0,
    );
    return JSON.parse(JSON.stringify(Object.fromEntries(sound)));
  });

test('whatever the site holds within the rules, its file restores the same site', async () => {
  await fc.assert(
    fc.asyncProperty(anySite, async (stored) => {
      const result = await readSiteDataFile(fileOf(stored), 'en');
      if ('cause' in result) throw new Error(result.cause);
      expect(shown(fromSiteData(result.data).documents)).toEqual(shown(stored));
    }),
    SEEDED,
  );
});

test("a file that breaks one of the editor's rules is refused with the rule", async () => {
  const items = [{ ...events.defaults.items[0], slug: 'admin' }];
  expect(await readSiteDataFile(fileOf({ [events.key]: { items } }), 'en')).toEqual({
    cause: expect.stringContaining('Another part of the site already has this address.'),
  });
});

test('a file cut short anywhere is refused', async () => {
  const file = fileOf({});
  await fc.assert(
    fc.asyncProperty(fc.nat(file.size - 1), async (length) => {
      expect(await readSiteDataFile(file.slice(0, length), 'en')).toHaveProperty('cause');
    }),
    SEEDED,
  );
});

test('a value in a file is either restored as it is or named as the cause', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.string({ maxLength: 90, size: 'max' }), fc.jsonValue()),
      async (text) => {
        fc.pre(text !== null);
        const result = await readSiteDataFile(json({ settings: { logo: { text } } }), 'en');
        if ('cause' in result) expect(result.cause).toMatch(/^Logo › Logo text: /);
        else
          expect(readDocument(logo, fromSiteData(result.data).documents[logo.key]).text).toBe(text);
      },
    ),
    SEEDED,
  );
});

test.each<[object, string]>([
  [{ format: 'vitrine-rescue' }, 'not the kind of file'],
  [{ version: 2 }, 'newer version'],
  [{ styles: undefined }, 'damaged (styles)'],
  [{ content: [] }, 'damaged (content)'],
  [{ styles: { colors: 'blue' } }, 'Colours: Invalid value.'],
  [
    { styles: { colors: { primary: 'red;}body{display:none' } } },
    'Colours › Primary: Use a colour',
  ],
  [{ settings: { media: { items: ['x'] } } }, 'Images: Invalid value.'],
  [{ settings: { media: { items: [{ id: '9', name: 'Foto', url: 'javascript:1' }] } } }, 'Foto ›'],
  [{ forms: { contact: { settings: 'x' } } }, 'Contact Form: Invalid value.'],
])('%j is refused with its cause', async (content, cause) => {
  expect(await readSiteDataFile(json(content), 'en')).toEqual({
    cause: expect.stringContaining(cause),
  });
});

test('a missing or null value is reported, so that no price goes back to its default unseen', () => {
  const items = models.defaults.items.map((item, at) =>
    at ? item : { ...item, investment: null },
  );
  const data = toSiteData({}, SAVED_AT);
  const { absent } = fromSiteData({
    ...data,
    content: { ...data.content, models: { list: { items } } },
    styles: { colors: data.styles.colors },
  });
  expect(absent.map((place) => placeLabel(place, 'en'))).toEqual([
    'Models and prices › Home › Initial investment',
    'Typography',
  ]);
});

test("a file's form fields are matched by name, not by number", () => {
  const fields = [
    { id: 4, name: 'message', label: 'Recado' },
    { id: 'email', label: 'Seu e-mail' },
    { id: 3, label: 'Celular' },
  ];
  const { documents } = fromSiteData({ ...EMPTY, forms: { contact: { fields } } });
  const read = readDocument(contactForm, documents[contactForm.key]).fields;
  expect(Object.fromEntries(read.map(({ name, label }) => [name, label]))).toMatchObject({
    message: 'Recado',
    email: 'Seu e-mail',
    phone: 'Celular',
    city: 'Cidade',
  });
});
