import * as v from 'valibot';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { healthSchema } from '../../src/domain/sync/destinations';
import { callThrough } from '../../src/host/backend/call';
import { ADMIN, sharedBackend } from '../support/backend';
import { leadgenPost, META, startMeta } from '../support/meta';
import { makeCatchUpDue, makeFetchesDue, testSender } from '../support/sender';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const NEW_TOKEN = 'EAAPageTokenForTests0000000002';

let backend, meta, client, source;
beforeAll(async () => {
  [backend, meta] = [await sharedBackend(), await startMeta()];
});
afterAll(() => meta.close());
beforeEach(async () => {
  await backend.reset();
  meta.reset();
  ({ client } = await backend.signIn(await backend.createUser({ ...ADMIN, admin: true })));
  source = await call('save_source', { name: 'Meta Ads', kind: 'meta' });
  await backend.query(`update private.sources set created_at = now() - interval '10 days'`);
  await setUp({ app_secret: META.appSecret, token: META.pageToken });
  await send();
  meta.requests.length = 0;
});

async function call(name, args) {
  const { data, error } = await client.rpc(name, args);
  if (error) throw new Error(error.message);
  return data;
}
const setUp = (fields) =>
  call('set_up_meta_source', { source: source.id, page: META.page, ...fields });
const post = async (sent) => (await backend.fetch(source.url, { method: 'POST', ...sent })).status;
const announce = (leads, options) => post(leadgenPost(leads, options));
const send = (options) => testSender(backend.query, { graphUrl: meta.url, ...options })();
const fetchAgain = async () => (await makeFetchesDue(backend.query), send());
const catchUp = async (options) => (await makeCatchUpDue(backend.query), send(options));

const stored = () => backend.query('select * from public.form_submissions');
const storedIds = async () => (await stored()).map(({ context }) => context.meta_lead_id).sort();
const idsOf = (leads) => leads.map(({ id }) => id).sort();
const addLeads = (length, rest) => Array.from({ length }, () => meta.addLead({}, rest));
const log = () => call('read_source_log', { source: source.id });
const page = async () => (await call('read_meta_source', { source: source.id })).page;
const troubles = async () =>
  (await call('pull_changes', { after_revision: 0, removed_after: 0 })).team.troubles;
const refuse = (code, message, isRefused) => {
  meta.intercept = (request) => (isRefused(request) ? [400, { error: { code, message } }] : []);
};

/** A sender whose process ends just before its call of `name`, so that no later call is made either. */
function killedBefore(name) {
  let isDead = false;
  vi.spyOn(console, 'error').mockImplementation(() => {});
  return {
    async call(called, args) {
      isDead ||= called === name;
      if (isDead) throw new Error('killed');
      return callThrough(backend.query)(called, args);
    },
  };
}

describe('setting up', () => {
  test('asks Meta for the page, subscribes it, and gives neither secret back', async () => {
    expect(await page()).toMatchObject({ id: META.page, name: META.pageName, state: 'working' });
    expect(meta.subscribed).toEqual(['leadgen']);
    const replies = JSON.stringify([await page(), await call('list_sources'), await troubles()]);
    expect(replies).not.toMatch(new RegExp(`${META.appSecret}|${META.pageToken}`));
    expect(await backend.query('select from private.due_destinations')).toEqual([]);
  });

  test.each([
    [{ page: '../me' }, 'invalid_page'],
    [{ app_secret: 'curta' }, 'invalid_app_secret'],
    [{ token: `Bearer ${META.pageToken}` }, 'invalid_token'],
  ])('refuses %j', (fields, code) => expect(setUp(fields)).rejects.toThrow(code));

  test('shows a wrong token without repeating it', async () => {
    await setUp({ token: NEW_TOKEN });
    expect(await page()).toMatchObject({ state: 'checking' });
    await send();
    expect(await page()).toMatchObject({ state: 'failing', reply: 'Malformed access token …' });
  });

  test("shows a secret that is not of the token's app", async () => {
    await setUp({ app_secret: 'f'.repeat(32) });
    await send();
    expect(await page()).toMatchObject({
      state: 'failing',
      reply: expect.stringContaining('appsecret_proof'),
    });
  });

  test('a page that cannot be subscribed says so, and its leads still come', async () => {
    refuse(200, 'Requires pages_manage_metadata', ({ method }) => method === 'POST');
    const lead = meta.addLead();
    await call('check_meta_source', { source: source.id });
    await send();
    expect(await page()).toMatchObject({ subscription_problem: 'Requires pages_manage_metadata' });
    expect(await storedIds()).toEqual([lead.id]);
  });

  test('the handshake repeats the challenge only for the verify token', async () => {
    const shake = (token) =>
      backend.fetch(
        `${source.url}?hub.mode=subscribe&hub.challenge=1158&hub.verify_token=${token}`,
      );
    expect(await (await shake(source.secret)).text()).toBe('1158');
    expect((await shake('outro')).status).toBe(403);
  });
});

describe('a post', () => {
  test.each([false, true])(
    'waits in the log, and becomes a lead with its exact id, time and campaign (ids as text: %s)',
    async (idsAsText) => {
      const created_time = '2026-06-25T16:04:05.000Z';
      const answers = {
        city: 'Sorocaba',
        'quais_modelos?': ['Loja', 'Quiosque'],
        'algo_mais?': [],
      };
      const lead = meta.addLead(answers, { created_time });
      expect(await announce([lead], { idsAsText })).toBe(200);
      expect(await log()).toMatchObject([{ state: 'waiting' }]);
      await send();
      const [row] = await stored();
      expect(new Date(row.captured_at)).toEqual(new Date(created_time));
      expect(row).toMatchObject({
        came_by: 'source',
        data: { name: 'Visitante Teste 1', email: 'visitante1@example.com', city: 'Sorocaba' },
        context: {
          meta_lead_id: '90071992547409933',
          source_name: 'Meta Ads',
          utm_campaign: 'Franquias Verão',
          utm_term: 'Capitais',
          utm_content: 'Vídeo da loja',
        },
      });
      expect(await backend.query(`select data from activities where kind = 'note'`)).toMatchObject([
        { data: { text: expect.stringContaining('Loja, Quiosque') } },
      ]);
    },
  );

  test('with a wrong signature, or about another page or field, stores nothing', async () => {
    const leads = addLeads(1);
    const { body, headers } = leadgenPost(leads);
    expect(await announce(leads, { appSecret: 'de outro app' })).toBe(401);
    expect(await post({ body: `${body} `, headers })).toBe(401);
    expect(await post({ body })).toBe(401);
    expect(await announce(leads, { page: '104729000000002' })).toBe(200);
    expect(await announce(leads, { field: 'feed' })).toBe(200);
    expect(await log()).toEqual([]);
    expect(await troubles()).toMatchObject([{ source_trouble: 'wrong_secret' }]);
  });

  test('may name 1,000 leads, and no more', async () => {
    const leads = addLeads(1001);
    expect(await announce(leads)).toBe(413);
    expect(await announce(leads.slice(1))).toBe(200);
    expect(await call('list_sources')).toMatchObject([{ waiting: 1000 }]);
  });

  test('that is repeated, or whose lead a catch-up also finds, adds nothing and is fetched once', async () => {
    const [posted, missed] = addLeads(2);
    await announce([posted, posted]);
    await Promise.all([catchUp(), send()]);
    await announce([posted, missed]);
    await catchUp();
    expect(await storedIds()).toEqual(idsOf([posted, missed]));
    expect(meta.requests.filter(({ path }) => path === posted.id)).toHaveLength(1);
  });

  test("from Meta's testing tool shows once as a test, and makes nobody", async () => {
    await announce([meta.addTestLead()]);
    await send();
    await catchUp();
    expect(await log()).toMatchObject([{ state: 'test' }]);
    expect(await stored()).toEqual([]);
  });

  test('whose sender is killed between fetching and storing is stored once its lease ends', async () => {
    const leads = addLeads(3);
    await announce(leads);
    await expect(send(killedBefore('store_posts'))).rejects.toThrow('killed');
    await send();
    expect(await stored()).toEqual([]);
    await fetchAgain();
    expect(await storedIds()).toEqual(idsOf(leads));
  });

  test('whose reply has an unknown shape shows as failed, with none of its answers', async () => {
    await announce([meta.addLead({}, { ad_name: {} })]);
    for (let tries = 0; tries < 3; tries++) await fetchAgain();
    expect(await log()).toMatchObject([{ problem: { value: 'Unexpected reply at ad_name.' } }]);
  });

  test('that cannot be fetched holds up no other, shows as failed, and is still tried', async () => {
    const [denied, other] = addLeads(2);
    refuse(100, 'Missing permissions', ({ path }) => path === denied.id);
    await announce([denied, other]);
    await send();
    await fetchAgain();
    expect([await storedIds(), await troubles()]).toEqual([[other.id], []]);
    await fetchAgain();
    expect(await call('read_source_log', { source: source.id, failed_only: true })).toMatchObject([
      { problem: { cause: 'notFetched', value: 'Missing permissions' } },
    ]);
    expect(await troubles()).toMatchObject([{ name: 'Meta Ads', source_trouble: 'failed_posts' }]);
    meta.intercept = undefined;
    await fetchAgain();
    expect([await storedIds(), await troubles()]).toEqual([idsOf([denied, other]), []]);
  });
});

describe('catching up', () => {
  test("reads every page of every form, but no lead from before the source, and no reply's address", async () => {
    meta.pageSize = 2;
    meta.forms.push('880000000000002', '880000000000003');
    await backend.query('update private.meta_pages set caught_up_at = null');
    meta.addLead({}, { created_time: Date.now() - 11 * DAY });
    const leads = [
      ...addLeads(5, { created_time: Date.now() - 9 * DAY }),
      ...addLeads(3, { form_id: meta.forms[2] }),
    ];
    // Each sender gets to make one request, as if its time ran out.
    await makeCatchUpDue(backend.query);
    while ((await backend.query('select from private.due_destinations')).length > 0) {
      await send({ shouldStop: (tried) => tried > 0 });
    }
    expect(await storedIds()).toEqual(idsOf(leads));
    expect(meta.requests.filter(({ path }) => path.endsWith('/leads'))).toHaveLength(3 + 1 + 2);
    expect(meta.requests.filter(({ path }) => path === '/followed')).toEqual([]);
  });

  test('starts a little before the last complete one, and counts no repeat', async () => {
    meta.addLead({}, { created_time: Date.now() - 2 * HOUR });
    const late = meta.addLead({}, { created_time: Date.now() - HOUR / 2 });
    await catchUp();
    await catchUp();
    expect(await storedIds()).toEqual([late.id]);
    expect(await log()).toMatchObject([{ repeats: 0 }]);
  });

  test('goes on after its sender is killed, and brings no erased lead back', async () => {
    const leads = addLeads(2);
    await expect(catchUp(killedBefore('record_catch_up'))).rejects.toThrow('killed');
    await catchUp();
    expect(await storedIds()).toEqual(idsOf(leads));
    await backend.query('delete from public.form_submissions');
    await backend.query('delete from private.source_posts');
    await catchUp();
    expect([await stored(), await log()]).toEqual([[], []]);
  });

  test('a form that Meta refuses holds up no other, and is read in full once it is allowed', async () => {
    meta.forms.push('880000000000002');
    const leads = [meta.addLead(), meta.addLead({}, { form_id: meta.forms[1] })];
    const before = await page();
    refuse(200, 'Requires leads_retrieval', ({ path }) => path === `${META.form}/leads`);
    for (let tries = 0; tries < 3; tries++) await catchUp();
    expect(await storedIds()).toEqual([leads[1].id]);
    expect(await page()).toMatchObject({ state: 'failing', caught_up_at: before.caught_up_at });
    expect(await troubles()).toMatchObject([{ source_trouble: 'not_catching_up' }]);
    meta.intercept = undefined;
    await catchUp();
    expect([await storedIds(), await troubles()]).toEqual([idsOf(leads), []]);
  });

  test("keeps its place at Meta's limit on requests, and at the source's own on leads", async () => {
    meta.pageSize = 1;
    const leads = addLeads(3);
    refuse(17, 'User request limit reached', ({ query }) => query.after);
    await catchUp();
    meta.intercept = undefined;
    meta.requests.length = 0;
    await backend.query(
      `insert into private.source_posts (source_id, state, lead_id)
       select $1, 'gone', gen_random_uuid() from generate_series(1, 2000)`,
      [source.id],
    );
    await catchUp();
    expect(meta.requests).toMatchObject([{ query: { after: expect.any(String) } }]);
    await backend.query(`delete from private.source_posts where state = 'gone'`);
    await catchUp();
    expect(await storedIds()).toEqual(idsOf(leads));
  });
});

describe('trouble', () => {
  test('an expired token loses nothing, shows on the dashboard, and a new one resumes at once', async () => {
    const [first, later, missed] = addLeads(3);
    meta.expired.add(META.pageToken);
    await announce([first]);
    await send();
    expect(await announce([later])).toBe(200);
    await fetchAgain();
    expect(meta.requests.filter(({ path }) => [first.id, later.id].includes(path))).toHaveLength(1);
    expect(await page()).toMatchObject({ state: 'failing', error: 'bad_token' });
    const [trouble] = await troubles();
    expect(trouble).toMatchObject({ name: 'Meta Ads', source_trouble: 'bad_token' });
    // All that a device on release 2 reads of it.
    expect(v.is(healthSchema, trouble.health)).toBe(true);

    meta.pageToken = NEW_TOKEN;
    await setUp({ token: NEW_TOKEN });
    await send();
    expect([await storedIds(), await troubles()]).toEqual([idsOf([first, later, missed]), []]);
  });

  test('the refusal of an old token does not stop the new one that was saved meanwhile', async () => {
    const leads = addLeads(1);
    await announce(leads);
    meta.pageToken = NEW_TOKEN;
    meta.intercept = async () => {
      meta.intercept = undefined;
      await setUp({ token: NEW_TOKEN });
    };
    await send();
    expect([await storedIds(), await troubles()]).toEqual([idsOf(leads), []]);
  });

  test('a sender that does not run, and a source that a restore turned off, show on the dashboard', async () => {
    await announce(addLeads(1));
    await backend.query(`update private.source_posts set next_at = now() - interval '6 minutes'`);
    expect(await troubles()).toMatchObject([{ health: 'stalled', source_trouble: 'stalled' }]);
    await backend.query('update private.sources set disabled = true');
    await catchUp();
    expect(meta.requests).toEqual([]);
    expect(await troubles()).toMatchObject([{ health: 'disabled', source_trouble: 'disabled' }]);
  });

  test('the address is guarded like any other', async () => {
    await announce(addLeads(1));
    await catchUp({ allowsLoopback: false });
    expect(meta.requests).toEqual([]);
    expect(await page()).toMatchObject({ error: 'private_address' });
  });
});
