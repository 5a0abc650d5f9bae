import { expect, test } from 'vitest';
import { documentsOf } from './content/registry';
import { fieldProblem } from './fields/field-rules';
import { SECTION_TYPES } from './pages/section-types';
import { storedPictures } from './stored-pictures';

/** A value for every field, which is its own kind, and one item in every list. */
const kindsOf = (fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [
      name,
      field.kind === 'list' ? [kindsOf(field.item)] : field.kind,
    ]),
  );

test('every picture field is found by its name, and no other field is', () => {
  const sections = Object.values(SECTION_TYPES).map(({ document }) => document);
  for (const { key, fields } of [...documentsOf({}), ...sections]) {
    const values = kindsOf(fields);
    const pictures = JSON.stringify(values).match(/(?<=:")image(?=")/g) ?? [];
    expect(storedPictures({ [key]: values }, true), key).toEqual(pictures);
  }
});

test("a visitor's device leaves the library out", () => {
  expect(storedPictures({ 'settings/media': { items: [{ url: '/a.png' }] } }, false)).toEqual([]);
});

test('no device holds a PDF, and none passes for a picture', () => {
  const url = '/storage/v1/object/public/media/a.pdf';
  const stored = {
    'settings/media': { pdfs: [{ url }] },
    'settings/confirmation': { presentationUrl: url },
  };
  expect(storedPictures(stored, true)).toEqual([]);
  expect(fieldProblem({ kind: 'image' }, url).en).toBe('Use a picture, not a PDF.');
});
