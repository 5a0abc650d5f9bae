import { beforeAll, expect, test } from 'vitest';
import { valueLabel } from '../../src/domain/people/labels';
import { campaignOf, sourceOf } from '../../src/domain/people/origin-rows';
import {
  AD_IDS,
  sourceOptions,
  SOURCES,
  SOURCES_BY_NAME,
} from '../../src/domain/people/source-names';
import { names } from '../../src/domain/results/names';
import { sharedBackend } from '../support/backend';

const from = (host) => ({ referrer: `https://${host}/` });

/** Each row, with the contexts that belong in it. */
const CASES = {
  'Google Ads': [
    { utm_source: 'google', utm_medium: 'cpc', gclid: 'a' },
    { utm_source: 'Google', utm_medium: 'CPC' },
    { utm_source: 'agencia', gbraid: 'a' },
    { wbraid: 'a', ...from('www.google.com') },
    { manual_source: 'gclid' },
    { manual_source: 'import', gclid: 'a' },
    { source_name: 'google-ads' },
    { source_name: 'Busca Paga | Google' },
    { source_name: 'Google', gclid: 'a' },
  ],
  Google: [
    { utm_source: 'google', gclid: '' },
    from('www.google.com.br'),
    from('google.pt'),
    { source_name: 'Busca orgânica | Google' },
    { referrer: 'android-app://com.google.android.googlequicksearchbox/' },
  ],
  'E-mail': [{ referrer: 'android-app://com.google.android.gm/' }, from('mail.google.com')],
  Instagram: [
    { utm_source: 'ig', utm_medium: 'social', fbclid: 'a' },
    { utm_source: ' Instagram ' },
    { source_name: 'Social | Instagram' },
    { fbclid: 'a', ...from('l.instagram.com') },
    { manual_source: 'import', utm_source: 'instagram' },
    { source_name: 'instagram', gclid: 'a' },
  ],
  'Meta Ads': [
    { utm_source: 'ig', utm_medium: 'paid_social' },
    { utm_source: 'facebook', utm_medium: 'Tráfego pago' },
    { fbclid: 'a', utm_medium: 'cpc' },
    { source_name: 'fb', meta_lead_id: '12345678901234567' },
  ],
  '(fbclid)': [{ fbclid: 'a' }, { manual_source: 'fbclid' }],
  '(stand)': [
    { device_id: 'a', gclid: 'a' },
    { utm_source: 'estande', utm_medium: 'qr' },
  ],
  '(referral)': [{ manual_source: 'referral', gclid: 'a' }, { source_name: 'INDICACAO' }],
  '(import)': [{ manual_source: 'import' }],
  'Portal São João': [{ source_name: ' Portal São João', device_id: 'a', gclid: 'a' }],
  'a, "b" {c}': [{ utm_source: 'A, "B" {C}', utm_medium: 'cpc' }],
  constructor: [{ utm_source: 'constructor' }],
  'docs.google.com': [from('docs.google.com')],
  'google.com.example.org': [from('www.google.com.example.org')],
  7: [{ source_name: 7 }],
  '': [{}, { source_name: ' ', utm_source: null }, { utm_medium: 'cpc' }],
};

const ALL = [
  ...Object.entries(CASES).flatMap(([row, contexts]) => contexts.map((context) => [context, row])),
  ...AD_IDS.map(([id, row]) => [{ [id]: 'a' }, row]),
  // What an export wrote comes back to its row.
  ...SOURCES.flatMap(({ key }) =>
    ['pt', 'en'].map((language) => [
      { source_name: valueLabel('source', key, language) || names.none.source[language] },
      key,
    ]),
  ),
  ...['typed', 'import'].flatMap((screen) =>
    sourceOptions(screen, 'pt').map(({ id, name }) => [
      { manual_source: id },
      sourceOf({ context: { source_name: name } }),
    ]),
  ),
];

let backend;
beforeAll(async () => {
  backend = await sharedBackend();
});

test('a lead has one row, whatever its source is called', () => {
  expect(ALL.map(([context]) => [context, sourceOf({ context })])).toEqual(ALL);
});

test('the server gives each the same source and campaign', async () => {
  const rows = await backend.query(
    `select context, private.source_row(private.source_clues(private.source_of(context), context)) as source,
       private.campaign_of(context) as campaign
     from jsonb_array_elements($1::text::jsonb) as context`,
    [JSON.stringify(ALL.map(([context]) => context))],
  );
  expect(rows).toEqual(
    ALL.map(([context, source]) => ({ context, source, campaign: campaignOf({ context }) })),
  );
});

test("the server's table is the device's", async () => {
  expect(await backend.query('select name, key, ads from private.source_names')).toEqual(
    [...SOURCES_BY_NAME].map(([name, { key, ads = null }]) => ({ name, key, ads })),
  );
});
