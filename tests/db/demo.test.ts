import { expect, test } from 'vitest';
import { dayOf } from '../../src/domain/formats/time';
import { lineOf } from '../../src/domain/results/report';
import { events } from '../../src/domain/site/content/events';
import { brokenRules } from '../../src/domain/site/content/problems';
import { startExampleCrm } from '../../src/host/demo/example-crm';
import { DAY } from '../../src/host/demo/example-work';
import { ensureExamples } from '../../src/host/demo/examples';
import { sharedBackend } from '../support/backend';
import { published } from '../support/site-documents';

test('a later start of the demonstration doubles nothing, and brings its fair to that day', async () => {
  const backend = await sharedBackend();
  const start = async (password, now) => {
    await ensureExamples(backend, password, now);
    await (await startExampleCrm(backend)).close();
    return backend.query(
      `select (select count(*) from public.form_submissions) as leads, (select count(*) from public.admins) as members,
         (select count(*) from private.documents) as documents, (select count(*) from private.deliveries) as deliveries`,
    );
  };
  const noted = `select from public.activities where data ->> 'text' = 'Minha'`;

  const first = await start('a-primeira', Date.now() - 40.4 * DAY);
  expect(await start('a-segunda', Date.now())).toEqual(first);
  const fairs = await published(backend, events.key);
  expect(brokenRules(events, fairs)).toEqual([]);
  expect(fairs.items.map(({ days }) => days[2].date)).toEqual(['2025-06-27', dayOf(Date.now())]);
  const mismatched = `select from public.form_submissions where event_id is distinct from context ->> 'event_id'`;
  expect(await backend.query(mismatched)).toEqual([]);
  await backend.signIn({ email: 'ana@example.com', password: 'a-segunda' });
  const leads = await backend.query('select data, created_at from public.form_submissions');
  for (const { data, created_at } of leads) {
    expect(`${data.name} ${data.email} ${data.phone}`).toMatch(
      /^Pessoa de exemplo \d+ exemplo\d+@example\.com \(23\) 90000-0\d{3}$/,
    );
    expect(Date.now() - new Date(created_at)).toBeLessThan(90 * DAY);
  }
  // Each of the last two months has something of everything to show.
  const { client } = await backend.signIn({
    email: 'marketing@example.com',
    password: 'a-segunda',
  });
  for (const ago of [0, 30]) {
    const [first_day, last_day] = [ago + 29, ago].map((days) => dayOf(Date.now() - days * DAY));
    const { data } = await client.rpc('read_period', { first_day, last_day });
    expect(data.filter(({ by }) => !by)).toHaveLength(10);
    expect(lineOf(data, 'contracts').amount).toBeGreaterThan(0);
  }

  await backend.query(
    `update public.form_submissions set work = work || '{"note:mine": "Minha"}' where true`,
  );
  await ensureExamples(backend, 'a-segunda', Date.now() + DAY);
  expect(await backend.query(noted)).toHaveLength(leads.length);
});
