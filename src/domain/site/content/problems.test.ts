import { expect, test } from 'vitest';
import { contactForm } from './contact-form';
import { events } from './events';
import { models } from './models';
import { documentProblems } from './problems';
import { documentsOf } from './registry';
import { measurement } from './site-frame';

const [fair] = events.defaults.items;
const pathsOf = (definition, values) =>
  documentProblems(definition, { ...definition.defaults, ...values }).map(({ path }) => path);

test('every default can be saved as it is', () => {
  expect(documentsOf({}).flatMap((definition) => pathsOf(definition, {}))).toEqual([]);
});

test.each([fair.slug, 'admin', 'estande', 'modelo-home', 'rest', 'health'])(
  'a second event cannot take /%s',
  (slug) => {
    expect(pathsOf(events, { items: [fair, { ...fair, id: 'new', slug }] })).toEqual([
      'items.new.slug',
    ]);
  },
);

test.each([
  ['12:00', ['items.new.days.1.closes']],
  ['13:00', ['items.new.days.1.closes']],
  ['13:30', []],
  ['00:00', []],
])('a day that opens at 13:00 and closes at %s', (closes, paths) => {
  const days = [{ id: '1', date: '2027-06-23', opens: '13:00', closes }];
  expect(pathsOf(events, { items: [{ ...fair, id: 'new', days }] })).toEqual(paths);
});

test('a range cannot end below its start', () => {
  const items = [{ ...models.defaults.items[0], paybackMin: 12, paybackMax: 6 }];
  expect(pathsOf(models, { items })).toEqual(['items.home_franchise.paybackMax']);
});

test('the form must keep a way to answer the lead', () => {
  const without = (...names) => ({
    fields: contactForm.defaults.fields.map((item) => ({
      ...item,
      enabled: !names.includes(item.name),
    })),
  });
  expect(pathsOf(contactForm, without('email'))).toEqual([]);
  expect(pathsOf(contactForm, without('email', 'phone'))).toEqual(['fields']);
});

test('a fair with no days is asked for one', () => {
  expect(documentProblems(events, { items: [{ ...fair, days: [] }] })).toMatchObject([
    { reason: { pt: 'Adicione pelo menos um item.' } },
  ]);
});

test.each([
  ['G-AB12CD34EF', []],
  ['AW-123456789/AbC-d1', []],
  ['AW-123456789', ['googleTagId']],
  ['GTM-AB12CD', ['googleTagId']],
])('the Google tag %s has problems at %j', (googleTagId, paths) => {
  expect(pathsOf(measurement, { googleTagId })).toEqual(paths);
});
