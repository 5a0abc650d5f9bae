import { beforeEach, describe, expect, test } from 'vitest';
import { addDays, dayOf } from '../../src/domain/formats/time';
import { behindFigure, originFigure, writeFigure } from '../../src/domain/results/figures';
import { resultsOf } from '../../src/domain/results/results';
import { dataOf } from '../support/api-client';
import { ADMIN, sharedBackend } from '../support/backend';
import { lead, storeLeads, summaryOf } from '../support/leads';

let backend, admin, marketing;

async function callAs(user) {
  const { client } = await backend.signIn(await backend.createUser(user));
  return (name, args) => dataOf(client.rpc(name, args));
}

beforeEach(async () => {
  backend = await sharedBackend();
  admin = await callAs({ ...ADMIN, admin: true });
  marketing = await callAs({ email: 'marketing@example.com', role: 'marketing' });
});

const refusal = (text) => ({ message: expect.stringContaining(text) });

describe('spend', () => {
  const save = (caller, changes, month = '2025-06') =>
    caller('save_spend', { month, changes: JSON.stringify(changes) });
  const ads = (amount, seen) => ({
    kind: 'source',
    key: 'Google Ads',
    amount,
    seen: seen ? { amount: seen, source: 'Google Ads' } : null,
  });
  const summer = { kind: 'campaign', key: 'Verão', source: 'Meta Ads', amount: 0 };
  const stored = async () => (await admin('read_spend')).map(({ key, amount }) => [key, amount]);

  test('a save changes only what its author saw, and may be repeated', async () => {
    await save(admin, [ads(1200.5)]);
    await save(admin, [ads(1200.5)]);
    await expect(save(marketing, [summer, ads(900)])).rejects.toMatchObject(
      refusal('spend_changed'),
    );
    await expect(save(marketing, [ads(null, 7)])).rejects.toMatchObject(refusal('spend_changed'));
    expect(await stored()).toEqual([['Google Ads', 1200.5]]);

    await save(marketing, [summer, ads(null, 1200.5)]);
    expect(await stored()).toEqual([['verão', 0]]);
  });

  test('a source is one row and one amount, however it is spelt', async () => {
    const leads = [
      { utm_source: 'Portal X' },
      { utm_source: 'portal-x' },
      { source_name: 'PORTAL_X' },
      { source_name: 'Portál X', source_id: 'a' },
      { utm_source: 'news-letter' },
      { utm_source: '小红书' },
      { utm_source: '-' },
    ].map((context) => lead({}, { context }));
    await storeLeads(backend, leads);
    const people = leads.map((one) => summaryOf(one));
    const results = await marketing('read_results', { group_by: 'source' });
    expect(results.map(({ key }) => key)).toEqual([null, 'Portál X', '-', 'news-letter', '小红书']);
    expect(resultsOf(people, 'source', {})).toEqual(results);
    const link = writeFigure(originFigure('leads', results[1], 'source', {}));
    expect(people.filter(behindFigure(link, '2025-07-01'))).toHaveLength(4);

    await save(admin, [{ kind: 'source', key: 'Portal X', amount: 900 }]);
    await expect(
      save(marketing, [{ kind: 'source', key: 'portal-x', amount: 5 }]),
    ).rejects.toMatchObject(refusal('spend_changed'));
  });

  test('a bad save is refused whole, in words', async () => {
    const bad = [
      ads(-1),
      ads(1e9),
      ads('NaN'),
      ads('muito'),
      { ...summer, source: '' },
      { amount: 1 },
    ];
    for (const change of bad) {
      const saving = save(admin, [{ ...summer, key: 'outra' }, change]);
      await expect(saving).rejects.toMatchObject(refusal('each change needs'));
    }
    for (const month of ['2025-13', '2999-01', null])
      await expect(save(admin, [summer], month)).rejects.toMatchObject(refusal('YYYY-MM'));
    expect(await stored()).toEqual([]);
  });

  test("arrivals go by São Paulo's months, with a person's later leads and no spam", async () => {
    const came = (captured_at, context, rest) => lead({}, { captured_at, context, ...rest });
    const first = came('2025-07-01T02:59:00Z', { wbraid: 'a', utm_campaign: 'Verão' });
    await storeLeads(backend, [
      first,
      came('2025-07-01T03:00:00Z', { utm_source: 'ig' }, { person_id: first.id }),
      came('2025-07-02T03:00:00Z', { gclid: 'a' }, { suspected_spam: true }),
    ]);
    expect(await marketing('read_arrivals')).toEqual([
      { month: '2025-06', source: 'Google Ads', campaign: 'Verão', event: '', leads: 1 },
      { month: '2025-07', source: 'Instagram', campaign: '', event: '', leads: 1 },
    ]);
  });
});

describe("Google's conversions", () => {
  const daysAgo = (days) => addDays(dayOf(Date.now()), -days);
  const came = (days, context, rest) =>
    lead({}, { captured_at: `${daysAgo(days)}T15:00:00Z`, context, ...rest });
  const signed = (days) => ({
    stage: 'contract',
    contractDate: daysAgo(days),
    dealValue: 14_997.5,
  });
  const clicks = async () =>
    (await marketing('read_google_conversions')).map(
      ({ gclid, gbraid, wbraid }) => gclid ?? gbraid ?? wbraid,
    );

  test('are off until an admin names them, and then hold only ids, times and values', async () => {
    const person = came(10, { gbraid: 'g-1', fbclid: 'b' });
    await storeLeads(backend, [person]);
    for (const [days, work] of [
      [6, { stage: 'meeting' }],
      [1, signed(2)],
    ]) {
      await backend.query(`do $$ begin
        perform set_config('vitrine.made_at', '${daysAgo(days)}T17:30:00Z', true);
        update public.form_submissions set work = work || '${JSON.stringify(work)}' where true;
      end $$`);
    }
    expect(await clicks()).toEqual([]);
    await expect(
      admin('save_google_actions', { meeting: '=A1', contract: '' }),
    ).rejects.toMatchObject(refusal('not start with'));
    await admin('save_google_actions', { meeting: ' Reunião ', contract: null });
    await admin('save_google_actions', { meeting: null, contract: 'Contrato' });

    const lines = await marketing('read_google_conversions');
    const line = { gbraid: 'g-1', order_id: expect.stringMatching(/^[a-z]+-[0-9a-f]{24}$/) };
    expect(lines).toEqual([
      { ...line, action: 'Reunião', at: `${daysAgo(6)}T14:30:00-03:00` },
      { ...line, action: 'Contrato', at: `${daysAgo(2)}T23:59:59-03:00`, value: 14_997.5 },
    ]);
    await admin('save_google_actions', { meeting: '', contract: null });
    expect(await admin('read_google_conversions')).toEqual([lines[1]]);
  });

  test('keep their order id when the same click comes in again as another lead', async () => {
    await admin('save_google_actions', { meeting: 'Reunião', contract: 'Contrato' });
    const imported = async () => {
      await backend.query(
        `update public.form_submissions set work = work || '{"trashed": true}' where true`,
      );
      await storeLeads(backend, [came(10, { gclid: 'a' }, { work: signed(2) })]);
      return (await marketing('read_google_conversions')).map(({ order_id }) => order_id);
    };
    const first = await imported();
    expect(new Set(first).size).toBe(2);
    expect(await imported()).toEqual(first);
  });

  test('take the latest click that came before them and has not expired', async () => {
    await admin('save_google_actions', { meeting: '', contract: 'Contrato' });
    const work = signed(5);
    const returning = came(100, { gclid: 'expired' }, { work });
    const later = (days, gclid, rest) =>
      came(days, { gclid }, { person_id: returning.id, ...rest });
    await storeLeads(backend, [
      returning,
      later(30, 'earlier'),
      later(20, 'latest'),
      later(10, 'robot', { suspected_spam: true }),
      later(2, 'after'),
      came(5, { wbraid: 'same-day' }, { work }),
      came(80, { first_gclid: 'first-touch', first_click_days: 5 }, { work }),
      came(80, { gclid: 'old-click', click_days: 15 }, { work }),
      came(9, { gclid: '=1' }, { work }),
      came(9, { fbclid: 'meta' }, { work }),
      came(9, { gclid: 'spam' }, { work, suspected_spam: true }),
      came(9, { gclid: 'trash' }, { work: { ...work, trashed: true } }),
      came(9, { gclid: 'test', test: true }, { work }),
      came(9, { gclid: 'lost' }, { work: { ...work, stage: 'lost', lostFrom: 'contract' } }),
      came(9, { gclid: 'to-come' }, { work: signed(-3) }),
    ]);
    expect((await clicks()).sort()).toEqual(['first-touch', 'latest', 'same-day']);
  });
});
