import { expect, test } from 'vitest';
import { originOf, touchesOf } from './origin';

const DAY = 86_400_000;

/** The origin on day `today`, after visits given as `[day, path, referrer, reloaded]`. */
function after(visits, today) {
  const noted = visits.map(([day, path, referrer = '', reloaded]) => [
    `https://example.com${path}`,
    referrer,
    reloaded ? 'reload' : 'navigate',
    day * DAY,
  ]);
  return originOf(touchesOf({ visits: noted }), today * DAY);
}

test('a direct visit and one from the site itself take no credit from an ad', () => {
  const visits = [
    [
      0,
      '/modelo-loja?UTM_Campaign=s%C3%A3o+paulo&gclid=Cj0-a_B',
      'https://www.google.com/?q=meu+nome',
    ],
    [1, '/'],
    [2, '/termos', 'https://example.com/'],
  ];
  const touch = {
    utm_campaign: 'são paulo',
    gclid: 'Cj0-a_B',
    click_days: 3,
    referrer: 'https://www.google.com/',
    landing_page: '/modelo-loja',
  };
  const first = Object.entries(touch).map(([name, value]) => [`first_${name}`, value]);
  expect(after(visits, 3)).toEqual({ ...touch, ...Object.fromEntries(first) });
});

test('a later touch replaces the last one whole, and each is forgotten after 90 days', () => {
  const visits = [
    [0, '/?utm_source=google&gclid=a'],
    [10, '/?fbclid=b'],
  ];
  const last = { fbclid: 'b', landing_page: '/', first_landing_page: '/' };
  expect(after(visits, 90)).toEqual({
    ...last,
    first_utm_source: 'google',
    first_gclid: 'a',
    first_click_days: 90,
  });
  expect(after(visits, 91)).toEqual({ ...last, first_fbclid: 'b' });
  expect(after(visits, 101)).toEqual({});
  expect(after([...visits, [101, '/termos']], 101)).toEqual({
    landing_page: '/termos',
    first_landing_page: '/termos',
  });
});

test("an ad's click survives a reload, and a link followed within the site", () => {
  const [ad, google] = ['/modelo-loja?gclid=a', 'https://www.google.com/'];
  const click = { gclid: 'a', landing_page: '/modelo-loja' };
  expect(
    after(
      [
        [0, '/'],
        [1, ad, google, true],
      ],
      1,
    ),
  ).toMatchObject(click);
  const later = [
    [0, ad, google],
    [0, '/', `https://example.com${ad}`],
    [0, '/', 'https://example.org/', true],
  ];
  expect(after(later, 1)).toMatchObject({ ...click, referrer: google });
});

test.each(['wbraid', 'gbraid', 'ttclid', 'msclkid', 'li_fat_id', 'twclid'])(
  'an ad that sends only %s takes the credit from an earlier visit',
  (id) => {
    const visits = [
      [0, '/?utm_source=instagram'],
      [1, `/?${id}=Ab-1`],
    ];
    expect(after(visits, 1)).toMatchObject({ [id]: 'Ab-1', first_utm_source: 'instagram' });
  },
);
