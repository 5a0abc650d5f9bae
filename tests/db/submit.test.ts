import { beforeAll, beforeEach, expect, test } from 'vitest';
import { bookingQuestions } from '../../src/domain/capture/booking-questions';
import { originOf, touchesOf } from '../../src/domain/capture/origin';
import { answerProblem } from '../../src/domain/capture/questions';
import { withSlots } from '../../src/domain/capture/slots';
import { CLICK_IDS, TOUCH_FIELDS } from '../../src/domain/capture/touch-fields';
import { sharedBackend } from '../support/backend';
import { storedLeads, submission } from '../support/submissions';
import { checkAnyBatch } from './any-batch';

let backend;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(() => backend.reset());

const submit = (items, from = '198.51.100.1') =>
  backend
    .client()
    .rpc('submit_forms', { batch: typeof items === 'string' ? items : JSON.stringify(items) })
    .setHeader('x-forwarded-for', from);
/** Each is a person of its own. */
const many = (count) => Array.from({ length: count }, () => submission({ phone: '' }));

test('a repeat gets the same receipt, changes no answer and adds no row', async () => {
  const lead = submission();
  const receipt = { id: lead.id, status: 'received' };
  expect((await submit([lead, lead])).data).toEqual([receipt, receipt]);
  expect((await submit([{ ...lead, data: { name: 'Outro nome' } }])).data).toEqual([receipt]);
  expect(await storedLeads(backend)).toMatchObject([{ id: lead.id, data: lead.data }]);
});

test.each([
  ['oversized', submission({ message: 'a'.repeat(16_385) }), /at most 16 KB/],
  ['of 101 values', submission({ ...Array(94).fill(1) }), /at most 100 values/],
  ['with a huge number', submission({ age: 1e100 }), /exponent has at most 2 digits/],
  ['nested', submission({ city: { name: 'Umuarama' } }), /flat values/],
  ['holding a list', submission({}, { context: { tags: ['a'] } }), /flat values/],
  ['with text for data', submission({}, { data: 'text' }), /flat values/],
  ['holding a NUL', submission({ name: 'a\0b' }), /NUL/],
  ['holding half an emoji', submission({ name: '\uD83D' }), /surrogate/],
  ['with no UUID', submission({}, { id: '12' }), /UUID/],
  ['with no form', submission({}, { form_id: undefined }), /form_id/],
])('a submission %s is refused alone, with the reason', async (_name, bad, reason) => {
  const [before, after] = many(2);
  const { data } = await submit([before, bad, after]);
  expect(data[1]).toEqual({
    id: bad.id,
    status: 'rejected',
    reason: expect.stringMatching(reason),
  });
  expect((await storedLeads(backend)).map(({ id }) => id)).toEqual([before.id, after.id]);
});

test.each([
  ['101 submissions', many(101), 413, /At most 100 submissions/],
  ['257 KB', [submission({ message: 'a'.repeat(257 * 1024) })], 413, /256 KB a call/],
  ['two megabytes', [submission({ message: 'a'.repeat(2_000_000) })], 413, /256 KB a call/],
  ['9 levels', '['.repeat(9) + ']'.repeat(9), 400, /at most 8 levels/],
  ['6,000 levels', '['.repeat(6000) + ']'.repeat(6000), 400, /at most 8 levels/],
  ['text that is not JSON', '<html>', 400, /JSON array/],
  ['an object', '{}', 400, /JSON array/],
])('a call with %s is refused whole, naming the limit', async (_name, batch, status, message) => {
  expect(await submit(batch)).toMatchObject({
    status,
    error: { message: expect.stringMatching(message) },
  });
  expect(await storedLeads(backend)).toEqual([]);
});

test('brackets, quotes and exponents that a visitor types are only text', async () => {
  const message = `${'[{'.repeat(500)} \\" 1e131071 \\`;
  await submit([submission({ message, city: '1e999' })]);
  expect(await storedLeads(backend)).toMatchObject([{ data: { message } }]);
});

test('any batch gets receipts or a named refusal, and the next lead is stored', () =>
  checkAnyBatch(async (batch) => {
    const { data, status, error } = await submit(batch);
    return error ? { status, message: error.message } : data;
  }, backend.query));

test('rejections count towards the rate', async () => {
  await backend.query('update public.sync_state set submission_limit = 3');
  expect((await submit([{}, {}, {}])).status).toBe(200);
  expect((await submit([{}])).status).toBe(429);
});

test('an address over its rate gets 429 until its ten minutes end; repeats and others do not', async () => {
  await backend.query('update public.sync_state set submission_limit = 3');
  const first = many(3);
  expect((await submit(first)).status).toBe(200);
  expect(await submit(many(1))).toMatchObject({
    status: 429,
    error: { message: 'At most 3 submissions per 10 minutes from one address' },
  });
  expect((await submit(many(1), '203.0.113.9, 198.51.100.1')).status).toBe(429);
  expect(await storedLeads(backend)).toHaveLength(3);

  expect((await submit(first)).status).toBe(200);
  expect((await submit(many(1), '198.51.100.2')).status).toBe(200);
  await backend.query(`update private.submission_counts set since = since - interval '10 minutes'`);
  expect((await submit(many(1))).status).toBe(200);
});

test('the longest answers that the form takes stay within the limit', async () => {
  const longest = (question) => {
    // One character of three bytes, and one of fifteen.
    const [text] = ['語', `語${'\u20D7'.repeat(4)}`]
      .map((character) => {
        const ending = question.type === 'email' ? '@a.br' : '';
        const fits = (answer) => !answerProblem(question, { [question.name]: answer + ending });
        let answer = '';
        while (fits(answer + character)) answer += character;
        return answer + ending;
      })
      .sort((a, b) => b.length - a.length);
    return text;
  };
  // The booking form has the most texts.
  const data = Object.fromEntries(
    withSlots(bookingQuestions(), []).map((question) => [
      question.name,
      question.options ? 'a'.repeat(20) : longest(question),
    ]),
  );
  const query = TOUCH_FIELDS.map(
    (name) => `${name}=${CLICK_IDS.includes(name) ? 'a'.repeat(400) : '語'.repeat(900)}`,
  );
  const long = `https://example.com/${'語'.repeat(900)}`;
  const visit = [`${long}?${query.join('&')}`, long.replace('.com', '.org'), 'navigate', 0];
  const context = {
    ...originOf(touchesOf({ visits: [visit] }), 0),
    page_url: 'a'.repeat(1500),
    event: 'a'.repeat(60),
    date: '2027-06-25',
    notice_version: '12345678',
    marketing_opt_in: false,
  };
  expect((await submit([submission(data, { context })])).data[0].status).toBe('received');
});

test.each(['amanhã', '2026-13-45', 'infinity', '2999-01-01T00:00:00Z', undefined])(
  'a device time of %s costs no lead',
  async (captured_at) => {
    await submit([submission({}, { captured_at })]);
    const [lead] = await storedLeads(backend);
    expect(lead.captured_at).toEqual(lead.created_at);
  },
);

test('a rating comes only from the tablet that took the lead, and the highest version wins', async () => {
  const lead = submission({}, { context: { device_id: 'tablet-1' } });
  const rate = (device_id, rating) =>
    submit([{ ...lead, data: undefined, context: { device_id }, rating }]);
  expect((await rate('tablet-1', { version: 1 })).data[0].reason).toMatch(/^unknown_submission/);
  await submit([lead]);
  await rate('tablet-1', { version: 2, temperature: 'hot', note: 'Volta amanhã' });
  await rate('tablet-1', { version: 1, temperature: 'cold' });
  await rate('tablet-2', { version: 9, temperature: 'cold' });
  expect((await storedLeads(backend))[0].rating).toEqual({
    version: 2,
    temperature: 'hot',
    note: 'Volta amanhã',
  });
});

test('repeats cannot grow a rating past its limit, and the longest note fits', async () => {
  const lead = submission({}, { context: { device_id: 'tablet-1' } });
  const note = '語'.repeat(1000);
  const rated = (rating) => ({ ...lead, rating });
  const grown = [2, 3, 4].map((version) => rated({ version, [`k${version}`]: 'a'.repeat(900) }));
  const { data } = await submit([lead, rated({ version: 1, note }), ...grown]);
  expect(data.map(({ reason }) => reason)).toEqual([
    ...Array(3).fill(undefined),
    ...Array(2).fill(expect.stringMatching(/at most 4 KB a rating/)),
  ]);
  expect((await storedLeads(backend))[0].rating).toEqual({ note, ...grown[0].rating });
});

test('a deleted lead leaves a tombstone with nothing personal, and a replay does not revive it', async () => {
  const context = {
    device_id: 'tablet-1',
    device_number: 7,
    page_url: '/?email=a',
    consultant: 'Plantão',
    device_name: 'a'.repeat(15_000),
  };
  const lead = submission({}, { context });
  await submit([lead]);
  await backend.client(backend.keys.secret).from('form_submissions').delete().eq('id', lead.id);
  expect((await submit([lead])).data).toEqual([{ id: lead.id, status: 'received' }]);
  expect(await storedLeads(backend)).toEqual([]);
  expect(await backend.query('select id, context from public.erased_submissions')).toEqual([
    { id: lead.id, context: { device_id: 'tablet-1', device_number: 7 } },
  ]);
});

test('the trash is erased after 30 days, and not before', async () => {
  const [old, recent] = many(2);
  await submit([old, recent]);
  const trash = `update public.form_submissions set work = '{"trashed": true}', deleted_at = now() - $2::interval where id = $1`;
  await backend.query(trash, [old.id, '30 days 1 minute']);
  await backend.query(trash, [recent.id, '29 days']);
  await submit([]);
  expect((await storedLeads(backend)).map(({ id }) => id)).toEqual([recent.id]);
});

test('a test is erased after 30 days, leaving nothing of its tablet, and a lead is not', async () => {
  const context = { test: true, device_id: 'tablet-1' };
  const [old, recent, lead] = [
    submission({}, { context }),
    submission({}, { context }),
    submission(),
  ];
  await submit([old, recent, lead]);
  await backend.query(
    `update public.form_submissions set created_at = now() - interval '1 day' * case when id = $1 then 29 else 31 end`,
    [recent.id],
  );
  expect((await submit([old])).data).toEqual([{ id: old.id, status: 'received' }]);
  expect((await storedLeads(backend)).map(({ id }) => id).sort()).toEqual(
    [recent.id, lead.id].sort(),
  );
  expect(await backend.query('select context from public.erased_submissions')).toEqual([
    { context: {} },
  ]);
});
