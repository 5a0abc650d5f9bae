import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contactForm } from '../content/contact-form';
import { documentsOf } from '../content/registry';
import { colors } from '../content/styles';
import { readDocument } from './document';

test('a stored value that its field refuses gives way to the default', () => {
  const stored = { primary: 'red;}body{display:none', accent: '#123456', text: null };
  expect(readDocument(colors, stored)).toEqual({ ...colors.defaults, accent: '#123456' });
});

test('what a newer version stored is kept, in list items too', () => {
  const read = readDocument(contactForm, {
    later: 1,
    fields: [{ id: 2, label: 'Correio', later: 2 }],
  });
  expect(read.later).toBe(1);
  expect(read.fields[1]).toEqual({ ...contactForm.defaults.fields[1], label: 'Correio', later: 2 });
});

test('a fixed list keeps its items and their constants, whatever is stored', () => {
  const { fields } = readDocument(contactForm, {
    fields: [{ id: 1, name: 'password' }, { id: 99 }, 'text'],
  });
  expect(fields).toEqual(contactForm.defaults.fields);
});

test('any stored JSON reads as a document that reads back the same', () => {
  const stored = fc
    .constantFrom(...documentsOf({}))
    .chain((definition) =>
      fc.tuple(
        fc.constant(definition),
        fc.dictionary(fc.constantFrom(...Object.keys(definition.fields)), fc.jsonValue()),
      ),
    );
  fc.assert(
    fc.property(stored, ([definition, values]) => {
      const read = readDocument(definition, values);
      expect(readDocument(definition, read)).toEqual(read);
    }),
    { seed: 1, numRuns: 300 },
  );
});
