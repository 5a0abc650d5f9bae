import { expect, test } from 'vitest';
import { inLanguage } from '../../language';
import type { StoredDocuments } from '../../sync/snapshot';
import { claims } from '../content/claims';
import { contactForm } from '../content/contact-form';
import { events } from '../content/events';
import { models } from '../content/models';
import { documentsOf } from '../content/registry';
import { segments } from '../content/segments';
import { entriesOf } from '../fields/entries';
import { goLiveFindings } from './checks';
import { messages } from './messages';

const t = inLanguage(messages, 'en');
const TODAY = '2027-03-10';

const titles = (stored: StoredDocuments, today = TODAY) =>
  goLiveFindings(stored, today, 'en').map(({ title }) => title);

const eachItem = (list: typeof models | typeof segments | typeof events, change: object) => ({
  [list.key]: { items: list.defaults.items.map((item) => ({ ...item, ...change })) },
});

const withoutSamples = JSON.parse(
  JSON.stringify(
    Object.fromEntries(documentsOf({}).map(({ key, defaults }) => [key, defaults])),
    (name, value) => (name === 'sample' ? false : value),
  ),
);

const webhookUrl = 'https://example.com/hook';

test('the default site fails the checks, with its own figures', () => {
  const details = goLiveFindings({}, TODAY, 'en').map(({ detail }) => detail.replace(/\s/g, ' '));
  expect(details).toEqual([
    expect.stringMatching(/^\d+ items show/),
    t.brandDetail,
    t.companyDetail,
    t.webhookDetail,
    expect.stringContaining('ABF Expo 2025 ended on 28/06/2025'),
    expect.stringContaining('25/06/2025 is shown as “Quinta”, but is “Quarta”'),
    t.fairOfferDetail('ABF Expo 2025'),
    'The site claims R$ 25.000 to R$ 50.000, and the models cost R$ 14.997 to R$ 99.997.',
    'Home costs R$ 14.997 and claims up to R$ 1.000.000 a month.',
    '“Bancários” claims a return in 2 months, and the quickest model takes 6.',
    'That is 1,400 partners, against “+500 franchisees”.',
  ]);
});

test('each finding leads to a field that exists, once in each document', () => {
  for (const { fixes } of goLiveFindings({}, TODAY, 'en')) {
    expect(new Set(fixes.map(([{ key }]) => key)).size).toBe(fixes.length);
    for (const [{ fields, defaults }, field] of fixes) {
      expect(entriesOf(fields, defaults).map(({ path }) => path)).toContain(field);
    }
  }
});

test.each<[string[], StoredDocuments]>([
  [[t.samples], withoutSamples],
  [[], { 'settings/logo': { text: 'Outra' }, 'settings/icons': { small: '/icon.png' } }],
  [
    [t.brand],
    {
      'settings/logo': { text: 'Outra', onDark: '/logo.png' },
      'settings/icons': { small: '/icon.png' },
    },
  ],
  [
    [t.company],
    { 'settings/company': { legalName: 'Exemplo', cnpj: '12.ABC.345/01DE-35', address: 'Rua' } },
  ],
  [[], { [contactForm.key]: { webhookUrl } }],
  [[t.webhook], { [contactForm.key]: { webhookUrl }, ...eachItem(events, { webhookUrl }) }],
  [
    [t.pastEvent, t.weekdays, t.fairOffer],
    eachItem(events, { bookingsOpen: false, bannerText: '' }),
  ],
  [[t.fairOffer], eachItem(events, { offer: '15% de desconto para quem se cadastrar na feira' })],
  [
    [t.pastEvent, t.weekdays],
    eachItem(events, { days: [{ id: '1', date: TODAY, opens: '13:00', closes: '21:00' }] }),
  ],
  [[], { [claims.key]: { investmentMin: 14_997 } }],
  [[t.investment], { [claims.key]: { investmentMin: 14_997, investmentMax: 99_997 } }],
  [[t.revenue], eachItem(models, { revenueMin: 10_000, revenueMax: 20_000 })],
  [[t.payback], eachItem(segments, { roiMonths: 6 })],
  [[t.partners], eachItem(segments, { partners: 100 })],
])('change %# settles exactly %j', (settled, stored) => {
  expect(titles(stored)).toEqual(titles({}).filter((title) => !settled.includes(title)));
});

test('with a model hidden, the texts that count four are pointed out', () => {
  const stored = { [models.key]: { items: [{ id: 'prime', hidden: true }] } };
  const { fixes } = goLiveFindings(stored, TODAY, 'en').find(({ title }) => title === t.modelCount);
  expect(fixes.map(([{ key }]) => key)).toEqual(['content/home/models', 'content/event/page']);
});

test.each([0, 14.99])('a price of %d is pointed out, unless its model is hidden', (investment) => {
  const priced = (hidden) => ({ [models.key]: { items: [{ id: 'office', investment, hidden }] } });
  expect(goLiveFindings(priced(false), TODAY, 'en')).toContainEqual(
    expect.objectContaining({ title: t.lowPrice, fixes: [[models, 'items.office.investment']] }),
  );
  expect(titles(priced(true))).not.toContain(t.lowPrice);
});
