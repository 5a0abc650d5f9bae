import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { logo } from '@/domain/site/content/brand';
import { contactForm } from '@/domain/site/content/contact-form';
import { heroes } from '@/domain/site/content/heroes';
import { models } from '@/domain/site/content/models';
import { fromSiteData, toSiteData } from '@/domain/site/content/site-data';
import { colors, typography } from '@/domain/site/content/styles';
import { readDocument } from '@/domain/site/fields/document';
import { HOME, pagesOf } from '@/domain/site/pages/pages';
import { shownSections } from '@/domain/site/pages/sections';
import { readRestorePoint } from '@/store/browser/restore-point';
import { readSiteDataFile } from './site-data-file';

// People keep these for years, so the fixtures are never regenerated. A new format adds a folder.
const fixture = (name: string, release = 'v1') =>
  readFileSync(`tests/fixtures/${release}/${name}.json`, 'utf8');

const READERS = {
  'restore-point': async (text: string) => {
    const point = readRestorePoint({ getItem: (name) => (name === 'siteData' ? text : null) });
    if (typeof point === 'string') throw new Error(point);
    return point;
  },
  'site-data-file': async (text: string) => {
    const result = await readSiteDataFile(new Blob([text]), 'en');
    if ('cause' in result) throw new Error(result.cause);
    return result.data;
  },
};

describe.each(Object.entries(READERS))('version 1 of the %s', (name, read) => {
  test('restores what its admin had changed', async () => {
    const { documents } = fromSiteData(await read(fixture(name)));
    expect(readDocument(heroes.home, documents[heroes.home.key]).title).toBe(
      'Título salvo na versão 1',
    );
    expect(readDocument(models, documents[models.key]).items[0]?.investment).toBe(15_997.5);
    expect(readDocument(colors, documents[colors.key]).primary).toBe('#7c3aed');
    expect(readDocument(typography, documents[typography.key]).headingFont).toBe('Lora');
    expect(readDocument(logo, documents[logo.key]).text).toBe('Marca de Exemplo');
    const form = readDocument(contactForm, documents[contactForm.key]);
    expect(form.webhookUrl).toBe('https://example.com/webhook');
    expect(form.fields).toContainEqual(
      expect.objectContaining({ name: 'message', label: 'Observações', enabled: true }),
    );
  });
});

test.each(Object.entries(READERS))('version 2 of the %s restores its pages', async (name, read) => {
  const { documents } = fromSiteData(await read(fixture(name, 'v2')));
  const campaign = pagesOf(documents).find(({ path }) => path === '/campanha/campanha-de-exemplo')!;
  for (const page of [HOME, campaign]) {
    const sections = shownSections(documents, page);
    expect(sections[0]?.content.title).toBe('Título salvo na versão 2');
    expect(sections.map(({ type }) => type)).toContain('highlight');
  }
});

describe.each(['v1', 'v2'])('%s', (release) => {
  test.each(Object.entries(READERS))(
    'the %s loses no value on the way in and out',
    async (name, read) => {
      const { documents, invalid } = fromSiteData(await read(fixture(name, release)));
      const { content, styles, forms, settings } = JSON.parse(fixture(name, release));
      expect(invalid).toEqual([]);
      expect(toSiteData(documents, '')).toMatchObject({ content, styles, forms, settings });
    },
  );
});
